package oracle

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// An mtgjsonCard is one face of one printing.
type mtgjsonCard struct {
	Name       string   `json:"name"`
	FaceName   string   `json:"faceName"`
	Side       string   `json:"side"`
	Layout     string   `json:"layout"`
	Set        string   `json:"setCode"`
	Number     string   `json:"number"`
	Cost       string   `json:"manaCost"`
	TypeLine   string   `json:"type"`
	Text       string   `json:"text"`
	Power      string   `json:"power"`
	Toughness  string   `json:"toughness"`
	Loyalty    string   `json:"loyalty"`
	Defense    string   `json:"defense"`
	Indicator  []string `json:"colorIndicator"`
	Rebalanced bool     `json:"isRebalanced"`
}

var bracketedLoyaltyCost = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\[([+−-]?(?:\d+|X))\]:`)
})

func (e *Extract) addMTGJSON(printings []mtgjsonCard) error {
	var names []string
	sides := map[string]map[string]mtgjsonCard{}
	for i, p := range printings {
		if p.Name == "" || p.TypeLine == "" {
			return fmt.Errorf(`entry %d (%q) is no card: it needs a "name" and a "type"`, i+1, p.Name)
		}
		if p.Rebalanced { // Arena's altered copy is no part of the printed set
			continue
		}
		if p.Layout == "meld" { // Scryfall has each part as a card of its own
			p.Name, p.Side = cmp.Or(p.FaceName, p.Name), ""
		}
		if sides[p.Name] == nil {
			names, sides[p.Name] = append(names, p.Name), map[string]mtgjsonCard{}
		}
		if _, reprint := sides[p.Name][p.Side]; !reprint {
			sides[p.Name][p.Side] = p
		}
	}
	for _, name := range names {
		var card Card
		for i, side := range slices.Sorted(maps.Keys(sides[name])) {
			p := sides[name][side]
			if i == 0 {
				card = Card{Layout: p.Layout, Set: strings.ToLower(p.Set), Number: p.Number}
			}
			header := Header{cmp.Or(p.FaceName, p.Name), p.Cost, p.TypeLine, p.Power, p.Toughness, p.Loyalty, strings.Join(p.Indicator, ""), p.Defense}
			card.Faces = append(card.Faces, Face{header, bracketedLoyaltyCost().ReplaceAllString(p.Text, "$1:")})
		}
		e.add(card)
	}
	return nil
}
