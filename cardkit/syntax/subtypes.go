package syntax

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/engine/def"
)

// battleTypes is the subtypes that package def doesn't list (CR 205.3q).
const battleTypes = "Siege"

// realSubtypes maps each subtype of the rules, as printed and in lower case, to its printed spelling.
var realSubtypes = sync.OnceValue(func() map[string]string {
	all := slices.Concat(def.CreatureTypes(), def.NonCreatureTypes(), strings.Fields(battleTypes))
	m := make(map[string]string, 2*len(all))
	for _, word := range all {
		m[word], m[strings.ToLower(word)] = word, word
	}
	return m
})

// RealSubtype returns the printed spelling of a subtype that the rules list.
func RealSubtype(word string) (string, bool) {
	if printed, ok := realSubtypes()[word]; ok {
		return printed, true
	}
	printed, ok := realSubtypes()[strings.ToLower(word)]
	return printed, ok
}

// RealSubtypes lists the subtypes of the rules.
func RealSubtypes() []string { return slices.Compact(slices.Sorted(maps.Values(realSubtypes()))) }

// InventedSubtypes returns the card's subtypes that the rules don't list: those that it declares, on its
// type line or a token's, and the nodes that only refer to one. The second kind needs some card to declare it.
func InventedSubtypes(card *def.Card) (declared []string, used []*def.Node) {
	for i := range card.Faces {
		face := &card.Faces[i]
		for _, word := range face.Subtypes {
			if _, ok := RealSubtype(word); !ok {
				declared = append(declared, word)
			}
		}
		for _, ability := range face.Abilities {
			ability.Walk(func(n *def.Node) {
				if invented(n) {
					used = append(used, n)
				}
				if def.Specs[n.Op].Kind&def.KindToken != 0 {
					n.Arg(def.RoleItems).Walk(func(trait *def.Node) {
						if invented(trait) {
							declared = append(declared, trait.Text)
						}
					})
				}
			})
		}
	}
	return declared, used
}

func invented(n *def.Node) bool {
	if n.Op != def.OpSubtype {
		return false
	}
	_, ok := RealSubtype(n.Text)
	return !ok
}
