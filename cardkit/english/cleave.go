package english

import (
	"regexp"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// Cleave (CR 702.148a): the text is read with and without what is in square brackets, and the two are made one spell.

var bracketed = regexp.MustCompile(` ?\[[^\]]*\]`)

func (f *face) cleave(rules string) ([]*def.Node, []*Refusal) {
	whole, _, refusals := f.readAll(strings.NewReplacer("[", "", "]", "").Replace(rules))
	if len(refusals) > 0 {
		return nil, refusals
	}
	cut, _, refusals := f.readAll(bracketed.ReplaceAllString(rules, ""))
	if len(refusals) > 0 {
		return nil, refusals
	}
	if whole.spell == nil || cut.spell == nil || !joinCleaved(whole, cut) {
		return nil, []*Refusal{{Blocker: "square brackets that change more than the targets and effects of a spell"}}
	}
	abilities, blocker := whole.load(whole.abilities)
	if blocker != "" {
		return nil, []*Refusal{{Blocker: blocker}}
	}
	return abilities, nil
}

// joinCleaved makes the spell of the whole text behave as that of the cut text once the cleave cost is paid.
func joinCleaved(whole, cut *box) bool {
	cleaved := call("is", word("this"), paidFor("cleave"))
	targets, effects := takeSpell(whole)
	cutTargets, cutEffects := takeSpell(cut)
	if list(whole.abilities...).String() != list(cut.abilities...).String() || len(targets) != len(cutTargets) {
		return false
	}
	for i, target := range targets {
		narrow, wide := target.args[1], cutTargets[i].args[1]
		if cutTargets[i].args[1] = narrow; target.String() != cutTargets[i].String() {
			return false
		}
		if narrow.String() != wide.String() {
			target.args[1] = or(and(narrow, where(not(cleaved))), and(wide, where(cleaved)))
		}
	}
	if list(effects...).String() != list(cutEffects...).String() {
		effects = []*node{call("if", cleaved).with("do", list(cutEffects...)).with("else", list(effects...))}
	}
	whole.spell.ability.arg("do").args = slices.Concat(targets, effects)
	return true
}

// takeSpell empties the block of a face's spell ability.
func takeSpell(b *box) (targets, effects []*node) {
	block := b.spell.ability.arg("do")
	for _, n := range block.items() {
		if n.is("target") {
			targets = append(targets, n)
		} else {
			effects = append(effects, n)
		}
	}
	block.args = nil
	return targets, effects
}
