package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

// stacked draws a spell or an ability on the stack.
func (p painter) stacked(o *engine.Object) piece {
	c := p.card(o)
	c.ID, c.Place, c.Targets = o.Ref, p.place(o.Ref), engine.Targets(p.s, p.db, o.Ref)
	switch c.Types = p.players[o.Controller] + "'s "; o.Kind {
	case engine.KindAbility:
		if engine.IsActivated(p.s, p.db, o.Ref) {
			c.Types += "activated ability"
		} else {
			c.Types += "triggered ability"
		}
		if o.Ability > 0 {
			c.Types += fmt.Sprintf(" %d", o.Ability)
		}
		c.Number = p.number(&engine.Object{Identity: o.SourceIdentity, Name: o.Name, Card: o.Card})
		c.Alias = p.aliases[o.SourceIdentity]
	case engine.KindSpellCopy:
		c.Types += "copy of a spell"
	default:
		c.Types += "spell"
		c.Cost = p.db.ManaCost(o.Face).String()
	}
	modes := engine.Modes(p.s, p.db, o.Ref)
	c.note(strings.Contains(modes, ","), "modes "+modes)
	c.note(modes != "" && !strings.Contains(modes, ","), "mode "+modes)
	c.note(o.X != 0, fmt.Sprintf("X=%d", o.X))
	for _, target := range c.Targets {
		c.Aims = append(c.Aims, p.aim(target))
	}
	return c
}

// place counts from the bottom of the stack, so that it stays as long as the object does.
func (p painter) place(r engine.Ref) int { return slices.Index(p.s.Zone(def.Stack, 0), r) + 1 }

// An aim is one target in words.
type aim struct {
	Words string `json:"words"`
	Gone  bool   `json:"gone,omitempty"`
}

func (p painter) aim(target engine.Ref) aim {
	words := p.narrator.Object(p.s, p.db, target)
	if seat, ok := target.Player(); ok {
		return aim{words, !p.s.InGame().Has(seat)}
	}
	switch o := engine.Inspect(p.s, p.db, target); {
	case o.Gone:
		return aim{words, true}
	case o.Zone == def.Stack:
		return aim{Words: fmt.Sprintf("%s at %d on the stack", words, p.place(target))}
	case o.Zone != def.Battlefield:
		return aim{Words: words + " " + lang.Where(o.Zone)}
	}
	return aim{Words: words}
}
