# shellcheck shell=bash
# Sets up the system's packages and a Python environment. Sourced by the scripts beside it and .ci/run.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
trap 'exit 130' INT

say() { printf '%s\n' "$*" >&2; }

# Prints those of its arguments that no installed package is or provides.
missing_packages() {
    local present package
    present=" $(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | grep '^installed' | tr ',\n' '  ') "
    for package in "$@"; do
        [[ $present == *" $package "* ]] || printf '%s\n' "$package"
    done
}

apt_install() {
    local missing as_root=(env DEBIAN_FRONTEND=noninteractive)
    command -v apt-get >/dev/null || return 0 # docs/install.md lists what other systems need.
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0
    if [[ $(id -u) != 0 ]]; then
        if ! command -v sudo >/dev/null; then
            say "System packages are missing. As root, run: apt-get install --no-install-recommends ${missing[*]}"
            return 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi
    say "Installing system packages with apt-get: ${missing[*]}"
    # The first finishes an install that was interrupted. The second fails for any one dead source, needed or not.
    # shellcheck disable=SC2016
    "${as_root[@]}" sh -c '
        dpkg --configure -a
        apt-get update -qq
        apt-get install -y -qq --fix-broken --no-remove --no-install-recommends -o DPkg::Lock::Timeout=120 "$@"
    ' sh "${missing[@]}" >&2 </dev/null || {
        say "Could not install: ${missing[*]}"
        return 1
    }
}

# Takes the first words of the lines to use in debian-packages.txt.
install_system_packages() {
    local group names packages=()
    while read -r group names; do
        if [[ -n $group && " $* " == *" $group "* ]]; then
            read -ra names <<<"$names"
            packages+=("${names[@]}")
        fi
    done <"$root/packaging/debian-packages.txt"
    apt_install "${packages[@]}"
}

# The tested version comes first. The newest often lacks builds of our libraries.
find_python() {
    local python
    for python in python3.11 python3.12 python3; do
        if "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            printf '%s\n' "$python"
            return
        fi
    done
    return 1
}

make_venv() {
    local python
    # A link may lead to any folder, and making an environment empties it.
    if [[ $1 != "$root"/* && ! -e $1/pyvenv.cfg && -n $(ls -A "$1" 2>/dev/null) ]]; then
        say "$1 is not a Python environment, and is left as it is. Remove the link to it."
        exit 1
    fi
    python=$(find_python) || { apt_install python3 python3-venv && python=$(find_python); } || {
        say "Subfuse needs Python 3.11 or later, with its venv module."
        exit 1
    }
    say "Making a Python environment in $1"
    "$python" -m venv --clear "$1"
}

# An environment's scripts name its own folder, so one that was moved or copied is of no use.
venv_works() {
    grep -qsF "$1/bin/python" "$1/bin/pip" && "$1/bin/python" -m pip --version >/dev/null 2>&1
}

# Prints cuda or cpu. A choice made with SUBFUSE_BUILD is remembered.
wanted_build() {
    if [[ -n ${SUBFUSE_BUILD:-} ]]; then
        printf '%s\n' "$SUBFUSE_BUILD"
    elif [[ -s $1/chosen-build ]]; then
        cat "$1/chosen-build"
    elif [[ $HOSTTYPE == x86_64 && (-e /proc/driver/nvidia/version || -e /usr/lib/wsl/lib/libcuda.so.1) ]]; then
        echo cuda
    else
        echo cpu
    fi
}

# Takes the environment's folder, then the extras that it must hold.
install_environment() {
    local venv build state stamp
    venv=$(readlink -m "$1")
    shift
    build=$(wanted_build "$venv")
    if [[ $build != cpu && $build != cuda ]]; then
        say "SUBFUSE_BUILD must be cpu or cuda, not $build."
        exit 2
    fi
    state="$root $build $(cat "$root/pyproject.toml" "$root/packaging/install.py" | cksum)"
    stamp="$venv/installed$(printf -- '-%s' subfuse "$@")"
    is_ready() { [[ -x $venv/bin/python && -x $venv/bin/subfuse && -f $stamp && $(<"$stamp") == "$state" ]]; }

    is_ready || (
        exec 9<"$root/packaging/environment.sh"
        flock -n 9 || { say "Waiting for another install to finish" && flock 9; }
        is_ready && exit
        venv_works "$venv" || make_venv "$venv"
        # Until pip is done, no stamp is true.
        rm -f "$venv"/installed-*
        "$venv/bin/python" "$root/packaging/install.py" "$build" "$@" >&2 </dev/null
        printf '%s\n' "$state" | tee "$venv/installed-subfuse" >"$stamp"
    )
    if [[ -n ${SUBFUSE_BUILD:-} ]]; then
        printf '%s\n' "$build" >"$venv/chosen-build"
    fi
}
