package deck_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/internal/resources"
	"github.com/manaproof/manaproof/internal/testkit"
)

func ExampleParse() {
	d, _ := deck.Parse("red.deck", "Deck\n20 Mountain (KLD) 259\n\nSideboard\n4x Shatter\n")
	fmt.Println(d.Main, d.Sideboard)
	// Output: [{Mountain 20 2}] [{Shatter 4 5}]
}

func ExampleResolve() {
	pool := map[string]int{"Mountain": 1, "Fire // Ice": 2}
	lookup := func(name string) (int, bool) { id, ok := pool[name]; return id, ok }

	d, _ := deck.Parse("red.deck", "2 Mountain\nSB: 1 Fire/Ice\n")
	fmt.Println(deck.Resolve(d, lookup))

	d, _ = deck.Parse("red.deck", "2 Mowntain\nSB: 1 Tin Owl\n1 mowntain\n")
	_, _, err := deck.Resolve(d, lookup, "Mountain")
	fmt.Println(err)
	// Output:
	// [1 1] [2] <nil>
	// red.deck: 2 cards are not in the pool
	//   line 1: Mowntain (did you mean "Mountain"?)
	//   line 2: Tin Owl
}

var sameDeck = map[string]string{
	"arena":      "About\nName Owls\n\nCompanion\n1 Ash: Red (AAA) 3\n\nDeck\n56 Tin Owl (AAA) 1a\n4 Ko's Hat (AAA) 2\n\nSideboard\n1 Ash: Red (AAA) 3\n",
	"companion":  "// Companion\n1 Ash: Red\n// Birds\n56 Tin Owl\nDeck\n4 Ko's Hat",
	"mtgo":       "56 Tin Owl\n4 Ko's Hat\n\n1 Ash: Red\n\n",
	"moxfield":   "MAINBOARD:\n56 Tin Owl (PLST) AAA-1 *F* #!Ramp #Big Ones\n4 Ko's Hat #Hats\n\nSIDEBOARD:\n1 Ash: Red\nMAYBEBOARD:\n1 Not This",
	"archidekt":  "56x Tin Owl (aaa) 1 [Birds{top}]\n1x Ash: Red (aaa) 3 [Sideboard,Burn]\n1x Not This (aaa) 4 [Cut{noDeck}]\n4x Ko's Hat [Top of library,Mill] ^Have,#37d67a^",
	"forge":      "[shop]\nCredits=1\n[metadata]\nName=Owls\nDeck Type=constructed\n[Main]\n56 Tin Owl+|AAA\n4 Ko's Hat|AAA|2\n[Sideboard]\n1 Ash: Red|AAA",
	"xmage":      "NAME:Owls\n56 [AAA:1] Tin Owl\n4 [AAA:2] Ko's Hat\nSB: 1 [AAA:3] Ash: Red\nLAYOUT MAIN:(1,1)|([AAA:1])",
	"dec":        "// Lands\r\n    56 Tin Owl [foil]\r\n\r\n// Hats\r\n    4 Ko's Hat [AAA:*]\r\n// Sideboard\r\nSB:  1 Ash: Red",
	"typed":      "\ufeffCreatures (56)\r56\tTin\u00a0Owl\r\rArtifacts:\rKo’s Hat x4\rsideboard (1)\rAsh: Red",
	"mtgo xml":   `<?xml version="1.0" encoding="utf-16"?><Deck><Cards Quantity="56" Sideboard="false" Name="Tin Owl"/><Cards Quantity="1" Sideboard="true" Name="Ash: Red"/><Cards Quantity="4" Name="Ko&apos;s Hat"/></Deck>`,
	"cockatrice": `<cockatrice_deck><deckname>Owls</deckname><zone name="main"><card number="56" name="Tin Owl"/><card number="4" name="Ko's Hat"/></zone><zone name="side"><card number="1" name="Ash: Red"/></zone><zone name="tokens"><card number="1" name="Not This"/></zone></cockatrice_deck>`,
}

func TestEveryFormatGivesTheSameDeck(t *testing.T) {
	const want = "56 Tin Owl\n4 Ko's Hat\n\nSideboard\n1 Ash: Red\n"
	for format, content := range sameDeck {
		d, err := deck.Parse("f", content)
		if err != nil || d.String() != want {
			t.Errorf("%s: got %q, %v", format, d, err)
		} else if strings.Contains(content, "Owls") != (d.Name == "Owls") {
			t.Errorf("%s: the title is %q", format, d.Name)
		}
	}
}

func TestUnusualNamesStayWhole(t *testing.T) {
	for _, name := range []string{"+2 Hat", "17-Year Owl", "1996 Owl", "Owl Suit (Used)", "Owl (Not the Tin One)", "Tin // Owl", "Xorn", "Sideboard"} {
		if d, err := deck.Parse("f", "1 "+name+" (AAA) 5"); err != nil || d.Main[0].Name != name {
			t.Errorf("%s: got %q, %v", name, d, err)
		}
	}
}

func TestBlankLines(t *testing.T) {
	for content, want := range map[string]string{
		"20 A\n\n40 B":                              "60+0",
		"48 A\n\n12 B":                              "60+0",
		"30 A\n\n26 B\n\n4 C":                       "60+0",
		"40 A\n\n5 B":                               "40+5",
		"\n\n60 A\n\n\n15 B\n":                      "60+15",
		"60 A\n\n// Lands\n4 B":                     "64+0",
		"Deck\n60 A\n\n4 B":                         "60+4",
		"Deck\n40 A\n\n20 B":                        "60+0",
		"Deck\n56 A\n\n24 B":                        "80+0",
		"Deck\n90 A\n\n10 B":                        "100+0",
		"Deck\n40 A\n\n35 B":                        "f:3: this blank line may or may not start a sideboard",
		"Deck\n20 A\n\n40 B\n\n15 C":                "f:5: this blank line may or may not start a sideboard",
		"About\nName A\n\nDeck\n60 A\n\n15 B":       "60+15",
		"Companion\n1 B\n\nDeck\n80 A\n\n1 B\n14 C": "80+15",
		"// Lands\n20 A\n\n// Spells\n40 B\n\n15 C": "60+15",
		"// 60 Maindeck\n// 60 Land\n60 A\n\n// 15 Sideboard\n// 15 Instant\n15 B": "60+15",
		"20 A\n# --- SIDE DECK (1 card) ---\n1 B":                                  "20+1",
		"60 A\n// my sideboard for Friday\n9 B":                                    "60+9",
		"20 A\n// sideboard these out\n40 B":                                       "60+0",
		"60 A\n\n// against red\n15 B":                                             "f:3: this comment may or may not start a sideboard",
		"60 A\n[Planes]\n10 B\n[Avatar]\n1 C":                                      "60+0",
		"[Main]\n60 A\n[Novelty]\n[Sideboard]\n1 B":                                "60+1",
		"[Main]\n60 A\n[Novelty]\n1 B":                                             "f:4: this card is in a section that is not known",
		"40 A\n\n20 B":                                                             "f:2: this blank line may or may not start a sideboard",
		"20 A\n\n40 B\n\n15 C":                                                     "f:4: this blank line may or may not start a sideboard",
		"40 A\n\n20 B\nSB: 3 C\n":                                                  "60+3",
	} {
		d, err := deck.Parse("f", content)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("%d+%d", deck.Count(d.Main), deck.Count(d.Sideboard))
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %s, want %s", content, got, want)
		}
	}
}

func TestListsAsTheirProgramsMeanThem(t *testing.T) {
	for name, want := range map[string]string{
		"forge-empty-sections.dck":       "24 Mountain\n36 Lightning Bolt\n",
		"xmage-author.dck":               "24 Mountain\n36 Lightning Bolt\n\nSideboard\n2 Shatter\n",
		"sideboard-after-blank-line.txt": "56 Island\n4 Fog\n\nSideboard\n15 Terror\n",
		"sideboard-after-comment.txt":    "56 Island\n4 Fog\n\nSideboard\n15 Terror\n",
	} {
		if d, err := deck.ReadFile(filepath.Join("testdata", name)); err != nil || d.String() != want {
			t.Errorf("%s: got %q, %v", name, d, err)
		}
	}
}

func TestFaults(t *testing.T) {
	for content, want := range map[string]string{
		"":                       "f: the main deck has no cards",
		"SB: 1 A":                "f: the main deck has no cards",
		"1 A\n0 B":               `f:2: the count must be a whole number from 1 to 10000, not "0"`,
		"1 A\nB (4)":             `f:2: 4 may be a count or a printing: put the count first, as in "4 B"`,
		"A *4":                   "f:1: 4 may be a count",
		"-1 A":                   `f:1: the count must be`,
		"2.5 A":                  `f:1: the count must be`,
		"99999999999999999999 A": `f:1: the count must be`,
		"1 A\n\n4":               "f:3: the card's name is missing",
		"9000 A\n9000 B":         "f:2: the list has more than 10000 cards",
		"<html></html>":          "f:1: <html> starts neither",
		"<Deck>\n<Cards Quantity='1' Name='A'/>\n":                    "f:3: the deck's XML is damaged",
		"<Deck>\n<Cards Quantity='1' Name='A' Sideboard='?'/></Deck>": "f:2: Sideboard must be",
		"<cockatrice_deck>\n<zone name='x'/></cockatrice_deck>":       `f:2: unknown zone "x"`,
	} {
		if _, err := deck.Parse("f", content); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %s", content, err, want)
		}
	}
	if _, err := deck.Parse("f", strings.Repeat(" ", deck.MaxSize+1)); !strings.Contains(fmt.Sprint(err), "the limit is 1 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestAWrittenDeckReadsBack(t *testing.T) {
	entries := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) deck.Entry {
		return deck.Entry{Name: rapid.StringMatching(`[A-Z][a-zû'-]{1,8}([,:]? [A-Z][a-z]{1,8}){0,2}`).Draw(t, "name"), Count: rapid.IntRange(1, 40).Draw(t, "count")}
	}), 1, 30)
	testkit.Check(t, func(t *rapid.T) {
		want := &deck.Deck{Main: entries.Draw(t, "main"), Sideboard: entries.Draw(t, "sideboard")}
		want.Commanders = want.Main[:1]
		if got, err := deck.Parse("f", want.String()); err != nil || got.String() != want.String() {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, content := range sameDeck {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		d, err := deck.Parse("f", content)
		if err == nil && (deck.Count(d.Main) < 1 || deck.Count(d.Main)+deck.Count(d.Sideboard) > deck.MaxCards) {
			t.Errorf("accepted %q", d)
		}
	})
}

func TestRealExports(t *testing.T) {
	dir := os.Getenv(resources.Variable)
	if _, err := os.Stat(filepath.Join(dir, "decks")); dir == "" || err != nil {
		t.Skip("the resources have no decks")
	}
	all, err := oracle.Open(resources.Dir(dir), "all")
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string][2]int{
		"arena-companion-doom.txt":           {80, 15},
		"arena-oldschool-power-monolith.txt": {61, 5},
		"cockatrice-fate-and-fury.cod":       {60, 14},
		"cockatrice-orcs.cod":                {100, 0},
		"forge-kld-chandra.dck":              {60, 0},
		"forge-leb-classic-control.dck":      {60, 0},
		"forge-leb-green.dck":                {60, 0},
		"forge-leb-red.dck":                  {60, 0},
		"moxfield-bogles.dec":                {60, 15},
		"moxfield-tags-aragorn.txt":          {99, 0},
		"mtgo-bw-starfield.dek":              {60, 15},
		"mtgo-prismari-midrange.txt":         {60, 15},
		"nx-archidekt-treasures.txt":         {100, 0},
		"nx-plain-dominaria.txt":             {42, 0},
		"plain-kld-nissa.txt":                {60, 0},
		"sb-armed-and-dangerous.dec":         {60, 15},
		"xmage-kld-chandra.dck":              {60, 0},
		"xmage-kld-nissa.dck":                {60, 0},
	} {
		d, err := deck.ReadFile(filepath.Join(dir, "decks", name))
		if err != nil {
			t.Error(err)
			continue
		}
		commanders := map[string]string{"cockatrice-orcs.cod": "Zurgo Helmsmasher", "nx-archidekt-treasures.txt": "Rashmi and Ragavan"}
		if got := names(d.Commanders); got != commanders[name] {
			t.Errorf("%s: the commanders are %q", name, got)
		}
		main, sideboard, err := deck.Resolve(d, all.Lookup)
		if got := [2]int{len(main), len(sideboard)}; got != want || err != nil {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, want)
		}
	}
}
