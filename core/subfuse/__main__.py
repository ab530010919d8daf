"""`python -m subfuse` is the `subfuse` command."""

import sys

from subfuse.cli import main

sys.exit(main())
