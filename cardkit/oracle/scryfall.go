package oracle

import (
	"fmt"
	"strings"
)

type scryfallFace struct {
	Name      string   `json:"name"`
	Cost      string   `json:"mana_cost"`
	TypeLine  string   `json:"type_line"`
	Text      string   `json:"oracle_text"`
	Power     string   `json:"power"`
	Toughness string   `json:"toughness"`
	Loyalty   string   `json:"loyalty"`
	Defense   string   `json:"defense"`
	Indicator []string `json:"color_indicator"`
}

type scryfallCard struct {
	scryfallFace
	Object string         `json:"object"`
	Layout string         `json:"layout"`
	Set    string         `json:"set"`
	Number string         `json:"collector_number"`
	Faces  []scryfallFace `json:"card_faces"`
}

func (e *Extract) addScryfall(cards ...scryfallCard) error {
	for i, c := range cards {
		switch c.Layout {
		case "token", "double_faced_token", "emblem", "art_series":
			continue
		}
		if len(c.Faces) == 0 {
			c.Faces = []scryfallFace{c.scryfallFace}
		}
		card := Card{Layout: c.Layout, Set: strings.ToLower(c.Set), Number: c.Number}
		for _, f := range c.Faces {
			if f.Name == "" {
				return fmt.Errorf(`entry %d is no card: it has no "name"`, i+1)
			}
			header := Header{f.Name, f.Cost, f.TypeLine, f.Power, f.Toughness, f.Loyalty, strings.Join(f.Indicator, ""), f.Defense}
			card.Faces = append(card.Faces, Face{header, f.Text})
		}
		if card.Faces[0].TypeLine == "" {
			return fmt.Errorf(`entry %d (%q) is no card: it has no "type_line"`, i+1, c.Name)
		}
		e.add(card)
	}
	return nil
}
