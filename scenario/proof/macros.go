package proof

import (
	"context"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/mutant"
	"github.com/manaproof/manaproof/scenario/play"
)

// A MacroOutcome is what some scenarios make of one mutant of a macro.
type MacroOutcome struct {
	mutant.MacroMutant
	Killed bool
	Err    error // it could not be judged
}

// A witness is a passing scenario, with those of its cards that use a macro.
type witness struct {
	*play.Compiled
	cards []*def.Card
}

// A MacroProver holds scenarios to the mutants of macros. One is killed if a step is refused, a Request is not scripted or a check fails.
type MacroProver struct{ witnesses map[def.Op][]witness }

// NewMacroProver takes scenarios that pass.
func NewMacroProver(passing []*play.Compiled) *MacroProver { return &MacroProver{witnessesOf(passing)} }

// Play plays each mutant of a macro in the scenarios whose cards use it.
func (p *MacroProver) Play(ctx context.Context, macro def.Op) ([]MacroOutcome, error) {
	mutants, err := mutant.OfMacro(macro)
	if err != nil {
		return nil, err
	}
	outcomes := make([]MacroOutcome, len(mutants))
	inParallel(ctx, len(outcomes), func(i int, run *worker) {
		o := &outcomes[i]
		o.MacroMutant = mutants[i]
		o.Killed, o.Err = tryMacro(run, &mutants[i], p.witnesses[macro])
	})
	return outcomes, ctx.Err()
}

func witnessesOf(passing []*play.Compiled) map[def.Op][]witness {
	witnesses, used := map[def.Op][]witness{}, map[*def.Card][]def.Op{}
	for _, c := range passing {
		for _, card := range c.QuotedCards() {
			if _, known := used[card]; !known {
				used[card] = macrosOf(card)
			}
			for _, op := range used[card] {
				if all := witnesses[op]; len(all) > 0 && all[len(all)-1].Compiled == c {
					all[len(all)-1].cards = append(all[len(all)-1].cards, card)
				} else {
					witnesses[op] = append(all, witness{c, []*def.Card{card}})
				}
			}
		}
	}
	return witnesses
}

// macrosOf lists the macros that a card uses, and those that they use.
func macrosOf(card *def.Card) (macros []def.Op) {
	var visit func(n *def.Node)
	visit = func(n *def.Node) {
		if n.IsMacro() && !slices.Contains(macros, n.Op) {
			macros = append(macros, n.Op)
			def.New(def.OpList, def.Specs[n.Op].Macro.Body()...).Walk(visit)
		}
	}
	for i := range card.Faces {
		def.New(def.OpList, card.Faces[i].Abilities...).Walk(visit)
	}
	return macros
}

func tryMacro(run *worker, m *mutant.MacroMutant, witnesses []witness) (killed bool, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			*run, err = worker{}, fmt.Errorf("panic: %v", cause)
		}
	}()
	for _, w := range witnesses {
		var mutated []*def.Card
		for _, card := range w.cards {
			mutated = append(mutated, m.In(card))
		}
		if err := run.variant.Redefine(w.Compiled, mutated...); err != nil {
			return false, err
		}
		switch f := run.playMutant(w.Compiled); {
		case f == nil:
		case f.Class == play.Panicked:
			return false, f
		case kills(f, w.Scenario(), mutant.Legality) || looped(&run.Run):
			return true, nil
		}
	}
	return false, nil
}
