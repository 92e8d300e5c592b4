# Completion of owari for fish. The words on the line are only ever passed on as text.
function __owari_answers
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l program (string replace -r '^~' -- $HOME $words[1])
    set -e words[1]
    $program __complete $words "$typed" 2>/dev/null
end

function __owari_offers
    set -l flag (string match -r -- '^--[^=]*=' (commandline -ct))
    for answer in (__owari_answers | string match -v -- ':*')
        printf '%s%s\n' "$flag" $answer
    end
end

complete -c owari -e
complete -c owari -f -k -a '(__owari_offers)'
# File names are left to fish, which knows of ~, variables and quotes.
complete -c owari -F -n 'contains -- :0 (__owari_answers)'
