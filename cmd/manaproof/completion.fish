# Completion of manaproof for fish. Nothing on the command line is evaluated.

function __manaproof_complete
    set -l args (string replace -r '^~/' "$HOME/" -- (commandline -opc))
    set -l typed (commandline -ct)
    set -l lines ($args[1] __complete $args[2..] "$typed" 2>/dev/null)
    set -q lines[1]; or return
    set -l directive (string sub -s 2 -- $lines[-1])
    set -e lines[-1]
    set -l flag (string match -r -- '^-[^=]*=' "$typed")

    # The directive: 0 files unless there are offers, 8 files of a kind, 16 folders.
    if test $directive = 16
        __fish_complete_directories "$typed" ''
    else if test $directive = 8; or begin
            test $directive = 0; and not set -q lines[1]
        end
        complete -C "__manaproof_files $typed" # a command without completions gets the shell's own
    else
        string join \n -- "$flag"$lines
    end
end

complete -c manaproof -e
complete -c manaproof -f -a '(__manaproof_complete)'
