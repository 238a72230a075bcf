package narrate

import (
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/text"
)

// mention names a player, or an object with its controller. It is "" for the zero Mention.
func (n *Narrator) mention(m engine.Mention) string { return n.of(engine.NoPlayer, m) }

// of is mention in a sentence about p, whose own objects need no owner.
func (n *Narrator) of(p engine.Player, m engine.Mention) string {
	switch {
	case m.Kind == engine.KindNone:
		return ""
	case m.Kind == engine.KindPlayer:
		return n.player(m.Player)
	case m.Kind == engine.KindAbility:
		m.Kind = engine.KindCard
		return "an ability of " + n.of(p, m)
	case m.Kind == engine.KindSpellCopy:
		m.Kind = engine.KindCard
		return "a copy of " + n.of(p, m)
	case m.Player == p:
		return n.bare(m)
	case m.Name == "":
		return "a card of " + n.player(m.Player) + "'s"
	}
	return n.player(m.Player) + "'s " + n.bare(m)
}

func (n *Narrator) bare(m engine.Mention) string {
	if m.Name == "" {
		return "a card"
	}
	return n.label(keyOf(m), m.Name)
}

// ability names the ability of an entry by the number that a step would use, which matters only after the first.
func (n *Narrator) ability(e engine.Entry, source engine.Mention, p engine.Player) string {
	if source.Kind == engine.KindNone {
		return "a rule"
	}
	if source.Kind == engine.KindAbility {
		source.Kind = engine.KindCard
	}
	which := "the ability"
	if e.Number > 1 {
		which = "ability " + strconv.Itoa(e.Number)
	}
	if first := firstFormatAbility(e); n.firstFormat {
		which = first
	} else if which != first {
		n.secondFormat = true
	}
	return which + " of " + n.of(p, source)
}

func (n *Narrator) list(p engine.Player, mentions []engine.Mention) string {
	names, hidden := make([]string, len(mentions)), 0
	for i, m := range mentions {
		names[i] = n.of(p, m)
		if m.Kind == engine.KindCard && m.Name == "" {
			hidden++
		}
	}
	if hidden > 1 && hidden == len(mentions) {
		return text.Count(hidden, "card")
	}
	return strings.Join(names, ", ")
}
