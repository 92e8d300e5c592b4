# Completion of owari for bash. The words on the line are only ever passed on as text.
_owari() {
    local program=${1/#\~/$HOME} typed=$2 line=${COMP_LINE:0:COMP_POINT}
    local -a words
    COMPREPLY=()
    read -ra words <<<"$line"
    [[ $line == *[[:blank:]] ]] && words+=('')

    # After a redirection, bash offers its file names.
    local redirection='[<>][&|]?[[:blank:]]*[^[:blank:]]*$'
    [[ $line =~ $redirection ]] && return

    # Bash replaces only what follows the last : or = of a word.
    local value=${words[${#words[@]} - 1]#--*=}
    local kept=${value%"$typed"} answer
    while IFS= read -r answer; do
        case $answer in
            :0) ;;
            :*) compopt +o default 2>/dev/null ;; # no file names; bash 3 lacks compopt
            *) COMPREPLY+=("${answer#"$kept"}") ;;
        esac
    done < <("$program" __completeNoDesc "${words[@]:1}" 2>/dev/null)
}
complete -o default -F _owari owari
