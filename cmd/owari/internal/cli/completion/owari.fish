# Completion of owari for fish. The words on the line are only ever passed on as text.
function __owari_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l program (string replace -r '^~' -- $HOME $words[1])
    set -e words[1]
    set -l answers ($program __complete $words "$typed" 2>/dev/null)
    set -l flag (string match -r -- '^--[^=]*=' "$typed")
    if test "$answers[-1]" = :0
        set -l start (string replace -- "$flag" '' "$typed")
        for name in "$start"*
            test -d $name; and set name $name/
            printf '%s%s\n' "$flag" $name
        end
    else
        for answer in (string match -v -- ':*' $answers)
            printf '%s%s\n' "$flag" $answer
        end
    end
end
complete -c owari -e
complete -c owari -f -k -a '(__owari_complete)'
