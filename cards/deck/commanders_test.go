package deck_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cards/deck"
)

func ExampleDeck_WithoutCommanders() {
	d, _ := deck.Parse("owls.dck", "99 [AAA:1] Forest\nSB: 1 [AAA:2] Tin Owl\n")
	main, sideboard := d.WithoutCommanders()
	fmt.Print(d.Commanders, main, sideboard, "\n", d)
	// Output:
	// [{Tin Owl 1 2}] [{Forest 99 1}] []
	// 99 Forest
	//
	// Sideboard
	// 1 Tin Owl *CMDR*
}

func names(entries []deck.Entry) string {
	var list []string
	for _, e := range entries {
		list = append(list, e.Name)
	}
	return strings.Join(list, ",")
}

func TestCommanders(t *testing.T) {
	const cod = `<cockatrice_deck><bannerCard>A</bannerCard><zone name="main"><card number="%d" name="Z"/><card number="1" name="A"/></zone>%s</cockatrice_deck>`
	for _, c := range []struct{ source, content, want string }{
		{"Arena", "Commander\n1 A (AAA) 1\n\nDeck\n99 Z (AAA) 2", "100+0 A"},
		{"Arena, partners and a companion", "Commander\n1 A\n1 B\n\nCompanion\n1 C\n\nDeck\n98 Z\n\nSideboard\n1 C", "100+1 A,B"},
		{"Arena, Brawl", "Commander\n1 A\n\nDeck\n59 Z", "60+0 A"},
		{"too many, for legality to refuse", "Commander\n1 A\n1 B\n1 C\nDeck\n97 Z", "100+0 A,B,C"},
		{"a heading with nothing after it", "// Commander\n1 A\n\n90 Z\n\n9 Y", "100+0 A"},
		{"a heading and groups", "Commander (1)\n1 A\nLands (99)\n99 Z", "100+0 A"},
		{"a heading at the end", "99 Z\n\nCOMMANDER:\n1 A", "100+0 A"},
		{"Moxfield, a mark", "99 Z\n1 A (AAA) 1 *F* *CMDR*", "100+0 A"},
		{"Moxfield, a tag", "99 Z #Commander Staples\n1 A (AAA) 1 #Ramp #!Commander", "100+0 A"},
		{"Moxfield for MTGO", "98 Z\n\n1 A\n1 B", "98+2 A,B"},
		{"Moxfield for MTGO, with a sideboard", "99 Z\n\nSIDEBOARD:\n1 X\n1 Y\n\n1 A", "99+3 A"},
		{"apart at the top", "1 A\n\n99 Z", "100+0 A"},
		{"Archidekt", "98x Z (aaa) 1 [Land]\n1x A (aaa) 2 [Commander{top}]\n1x B (aaa) 3 [Ramp,Commander]\n1x C [Maybeboard{noDeck},Commander]", "100+0 A,B"},
		{"Forge", "[metadata]\nName=N\n[Commander]\n1 A|AAA|1\n[Main]\n99 Z|AAA\n[Sideboard]\n1 X", "100+1 A"},
		{"XMage", "98 [AAA:1] Z\nSB: 1 [AAA:2] A\nSB: 1 [AAA:3] B", "98+2 A,B"},
		{"MTGO", `<Deck><Cards Quantity="99" Name="Z"/><Cards Quantity="1" Sideboard="true" Name="A"/></Deck>`, "99+1 A"},
		{"Cockatrice, the side zone", fmt.Sprintf(cod, 98, `<zone name="side"><card number="1" name="B"/></zone>`), "99+1 B"},
		{"Cockatrice, the banner", fmt.Sprintf(cod, 99, ""), "100+0 A"},
		{"a banner of another format", fmt.Sprintf(cod, 59, ""), "60+0 "},
		{"a small sideboard of another format", "60 Z\nSB: 1 A", "60+1 "},
		{"a companion alone", "Companion\n1 A\n\nDeck\n100 Z\n\nSideboard\n1 A", "100+1 "},
		{"the format's name", "// Commander\n1 A\n99 Z", "100+0 "},
	} {
		content := c.content
		for _, pass := range []string{"as written", "as printed"} {
			d, err := deck.Parse("f", content)
			if err != nil {
				t.Fatalf("%s, %s: %v", c.source, pass, err)
			}
			main, sideboard := d.WithoutCommanders()
			got := fmt.Sprintf("%d+%d %s", deck.Count(d.Main), deck.Count(d.Sideboard), names(d.Commanders))
			if got != c.want || len(main)+len(sideboard)+len(d.Commanders) != len(d.Main)+len(d.Sideboard) {
				t.Errorf("%s, %s: got %q, want %q; without the commanders %v and %v", c.source, pass, got, c.want, main, sideboard)
			}
			if content = d.String(); len(d.Commanders) == 0 {
				break
			}
		}
	}
}
