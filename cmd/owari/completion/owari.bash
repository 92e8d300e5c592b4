# Completion of owari for bash. The words on the line are only ever passed on as text.

# _owari_split sets words to those of a line, without their quotes and backslashes. Any may be empty.
_owari_split() {
    local line=$1 word= quote= character i start=0
    words=()
    for ((i = 0; i < ${#line}; i++)); do
        character=${line:i:1}
        if [[ $character == '\' && $quote != "'" ]]; then
            i=$((i + 1))
            word+=${line:i:1}
        elif [[ $character == "$quote" ]]; then
            quote=
        elif [[ $quote ]]; then
            word+=$character
        elif [[ $character == '"' || $character == "'" ]]; then
            quote=$character
        elif [[ $character != [[:blank:]] ]]; then
            word+=$character
        else
            ((i > start)) && words+=("$word")
            word=
            start=$((i + 1))
        fi
    done
    words+=("$word")
}

_owari() {
    local typed=$2 line=${COMP_LINE:0:COMP_POINT}
    local -a words
    COMPREPLY=()
    _owari_split "$line"
    local program=${1/#\~/$HOME}

    # After a redirection, bash offers its file names.
    local last=${words[${#words[@]} - 1]} before=${words[${#words[@]} - 2]} redirection='[<>][&|]?$'
    [[ $last == *[\<\>]* || $before =~ $redirection ]] && return

    # Bash replaces only what follows the last : or = of a word.
    local value=${last#--*=}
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
