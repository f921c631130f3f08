# Sourced by the commands beside it. Node changes part of what a process inherits before any JavaScript runs, so this
# notes that state first and then becomes Node. src/capture/inherited.ts reads the notes.

note_inherited_state() {
  # In a multibyte locale, `read` can take the NUL after an invalid byte for part of a character.
  local LC_ALL=C entry count=0 descriptor descriptors=

  # Bash has already edited its own variables (SHLVL, PWD, PS1 and more), but the kernel keeps the originals.
  while IFS= read -r -d '' entry; do
    export "QUEUESCOPE_INHERITED_$((count++))=$entry"
  done </proc/$$/environ

  for descriptor in /proc/$$/fd/*; do
    # The list includes the folder being listed, now closed, and bash's handle on the command's own file.
    [[ -L $descriptor && ! $descriptor -ef $0 ]] && descriptors+=" ${descriptor##*/}"
  done

  # Only a program that bash starts sees the signal settings that bash itself was given.
  export QUEUESCOPE_INHERITED="Variables: $count
Descriptors:$descriptors
$(command -p grep -hE '^(Sig(Ign|Blk)|Max open files)' /proc/self/status /proc/self/limits)"
}

[[ -r /proc/$$/environ ]] && note_inherited_state
# This keeps an outer queuescope from loading its library into Node.
export QUEUESCOPE_DIR=
# Node would spend longer reading certificates than on all the rest, and we open no connection.
unset NODE_EXTRA_CA_CERTS
exec node -- "$0" "$@"
