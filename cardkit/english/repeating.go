package english

import "slices"

// "Repeat this process": all that the ability has said so far is followed again.

func init() {
	does(deed, "repeat this process [once | any number of times | <number> more times]", func(p phrase) {
		p.require(p.run.offered || !p.says("any"), "a number of times that nobody chooses")
		p.refuseIf(p.process != nil || p.targets == nil || p.deferred || p.run.offered && !p.says("any") || !p.who().is("you"), "a process that is repeated in some other way")
		left := p.variable("left")
		p.process = call("repeat", left, integer(1))
		switch {
		case number.in(p):
			p.refuseIf(!slices.Contains([]string{".", "then"}, p.text.words[p.tree.Start-1]), "a process that is repeated in some other way")
			p.process.args[1] = call("+", number.of(p), integer(1))
		case p.says("once"):
			again := p.variable("again")
			p.declare(call("let", again, integer(1)))
			p.emit(call("let", left, again))
			p.emit(call("let", again, integer(0)))
		default:
			p.emit(call("let", left, integer(1)))
		}
	})
}

// closeProcess puts all the effects so far in the block that the sentence at hand repeats.
func (p phrase) closeProcess() {
	repeat, all := p.process, p.targets.args
	first := slices.IndexFunc(all, func(n *node) bool { return !n.is("target") && (!n.is("let") || !n.args[0].is("$again")) })
	p.refuseIf(p.block != p.targets || first < 0 || p.sentences > 3 || all[first].is("shuffle", "choose-name", "choose-color", "choose-creature-type"),
		"a process that may or may not take in all that came before")
	p.targets.args = append(slices.Clone(all[:first]), repeat.with("do", list(all[first:]...)))
	for _, r := range p.candidates(func(r *referent) bool { return !r.isSelf && !r.isTarget && r.sort != players }) {
		r.now, r.was = nil, nil
	}
	for i := range p.outcomes {
		p.outcomes[i].objects = p.gathered(repeat, p.outcomes[i].objects, round{member: repeat.args[0]})
	}
	p.process, p.now = nil, said{}
}
