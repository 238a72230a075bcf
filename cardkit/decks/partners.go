package decks

import (
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
)

// CanLead reports whether one card, or two together, can be the commanders of a deck.
func CanLead(commanders ...*def.Card) bool {
	switch len(commanders) {
	case 1:
		return cannotLeadAlone(commanders[0]) == ""
	case 2:
		return cannotLeadTogether(commanders[0], commanders[1]) == ""
	}
	return false
}

func has(card *def.Card, macro string) bool { return len(abilitiesOf(card, macro)) > 0 }

func isLegendary(card *def.Card, types def.Types) bool {
	return card.Faces[0].Supertypes&def.Legendary != 0 && card.Faces[0].Types&types == types
}

func hasSubtype(card *def.Card, name string) bool {
	return slices.Contains(card.Faces[0].Subtypes, name)
}

func isBackground(card *def.Card) bool {
	return isLegendary(card, def.Enchantment) && hasSubtype(card, "Background")
}

// isDoctor reports whether a card is one that Doctor's companion takes (CR 702.124m).
func isDoctor(card *def.Card) bool {
	front := &card.Faces[0]
	other := func(name string) bool {
		return name != "Time Lord" && name != "Doctor" && def.SubtypeOf(name).Class() == def.CreatureType
	}
	changeling := func(n *def.Node) bool { return def.KeywordOf(n).Bit == def.Changeling }
	return isLegendary(card, def.Creature) && hasSubtype(card, "Time Lord") && hasSubtype(card, "Doctor") &&
		!slices.ContainsFunc(front.Subtypes, other) && !slices.ContainsFunc(front.Abilities, changeling)
}

// cannotLead says why a card is not of a kind that can be a commander, or is empty (CR 903.3, CR 903.3a).
func cannotLead(card *def.Card) string {
	fits := isLegendary(card, def.Creature) || hasSubtype(card, "Vehicle") || hasSubtype(card, "Spacecraft") && card.Faces[0].Power.Printed
	if fits && isLegendary(card, 0) || has(card, "can-be-your-commander") {
		return ""
	}
	return fmt.Sprintf("%q can't be a commander: it is no legendary creature, Vehicle, or Spacecraft with power and toughness (CR 903.3)", card.Name())
}

func cannotLeadAlone(card *def.Card) string {
	if isBackground(card) && !has(card, "choose-a-background") {
		return fmt.Sprintf(`%q is a Background, and needs a second commander with "choose a Background" (CR 702.124k)`, card.Name())
	}
	return cannotLead(card)
}

// A pairing is one partner ability: whether the card that has it takes another as its fellow commander, and what it asks for.
type pairing struct {
	macro, wants string
	takes        func(card, other *def.Card) bool
}

func alike(macro, wants string) pairing {
	return pairing{macro, wants, func(card, other *def.Card) bool {
		return has(other, macro) && isLegendary(card, 0) && isLegendary(other, 0)
	}}
}

var pairings = [...]pairing{
	alike("partner", "another legendary card with partner (CR 702.124h)"),
	alike("partner-character-select", "another legendary card with partner—Character select (CR 702.124i)"),
	alike("partner-father-and-son", "another legendary card with partner—Father & son (CR 702.124i)"),
	alike("partner-friends-forever", "another legendary card with partner—Friends forever (CR 702.124i)"),
	alike("partner-survivors", "another legendary card with partner—Survivors (CR 702.124i)"),
	{"partner-with", "the legendary card that it names, which names it too (CR 702.124j)", func(card, other *def.Card) bool {
		return names(card, other) && names(other, card) && isLegendary(card, 0) && isLegendary(other, 0)
	}},
	{"choose-a-background", "a legendary Background enchantment (CR 702.124k)", func(_, other *def.Card) bool { return isBackground(other) }},
	{"doctors-companion", "a legendary Time Lord Doctor with no other creature type (CR 702.124m)", func(card, other *def.Card) bool {
		return isLegendary(card, def.Creature) && isDoctor(other)
	}},
}

// SeeksPartner reports whether a card has a partner ability. Of two commanders, at least one does.
func SeeksPartner(card *def.Card) bool {
	return slices.ContainsFunc(pairings[:], func(p pairing) bool { return has(card, p.macro) })
}

func names(card, other *def.Card) bool {
	return slices.ContainsFunc(abilitiesOf(card, "partner-with"), func(n *def.Node) bool { return cards.SameName(n.Args[0].Text, other.Faces[0].Name) })
}

func cannotLeadTogether(first, second *def.Card) string {
	why := "neither has a partner ability (CR 702.124a)"
	for _, pair := range [...][2]*def.Card{{second, first}, {first, second}} {
		card, other := pair[0], pair[1]
		for _, p := range pairings {
			switch {
			case !has(card, p.macro):
			case !p.takes(card, other):
				why = fmt.Sprintf("%q takes only %s", card.Name(), p.wants)
			case cannotLead(card) != "" || p.macro == "choose-a-background":
				return cannotLead(card)
			default:
				return cannotLeadAlone(other)
			}
		}
	}
	return fmt.Sprintf("%q and %q can't both be commanders: %s", first.Name(), second.Name(), why)
}
