#compdef owari
# Completion of owari for zsh. The words on the line are only ever passed on as text.
_owari() {
    local program=${${(Q)words[1]}/#\~/$HOME}
    local -a answers offers
    answers=("${(@f)$("$program" __complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)}")
    compset -P '--*='
    if [[ $answers[-1] == :0 ]]; then
        # To list a folder, _files would run any command in its name.
        [[ $PREFIX$SUFFIX == *(\`|\$\(|\$\{)* ]] || _files
        return
    fi
    offers=("${(@)answers[1,-2]//:/\\:}")
    offers=("${(@)offers/$'\t'/:}")
    _describe owari offers
}
if [[ $funcstack[1] == _owari ]]; then # zsh has loaded this file from its fpath
    _owari
else
    compdef _owari owari
fi
