#compdef manaproof
# Completion of manaproof for zsh. Nothing on the command line is evaluated.

_manaproof() {
	local -a args lines offers
	local line directive
	args=("${(@Q)words[1,CURRENT-1]}")
	args=("${(@)args/#\~\//$HOME/}")
	lines=("${(@f)$("$args[1]" __complete "${(@)args[2,-1]}" "$PREFIX" 2>/dev/null)}")
	directive=${lines[-1]#:}
	compset -P 1 '-*='

	# The directive's bits: 1 an error, 4 no files, 8 files of a kind, 16 folders.
	if ((directive & 16)); then
		_files -/
	elif ((directive & 8)); then
		_files -g "*.(${(j:|:)lines[1,-2]})(-.)"
	elif (($#lines == 1)); then
		((directive & 5)) || _files
	else
		for line in "${(@)lines[1,-2]}"; do
			line=${line//:/\\:}
			offers+=("${line/$'\t'/:}")
		done
		_describe completions offers
	fi
}

if [[ $funcstack[1] == _manaproof ]]; then
	_manaproof # loaded from a folder in $fpath
else
	(($+functions[compdef])) || { autoload -Uz compinit && compinit; }
	compdef _manaproof manaproof
fi
