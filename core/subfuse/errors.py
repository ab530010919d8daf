"""The errors that Subfuse raises on purpose."""


class SubfuseError(Exception):
    """Something that the user can put right. The message is one line that names the cause."""


class Cancelled(Exception):
    """Unwinds a job that was asked to stop."""
