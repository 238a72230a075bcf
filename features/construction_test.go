package features_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/cards/deck"
)

// A legalDeck has two cards, A and B, each a type line and abilities. It is legal only because of A's first ability.
type legalDeck struct{ a, b, list, rule string }

const (
	legend   = "Legendary Creature — Elf\nPT 1/1"
	together = "1 Test A *CMDR*\n1 Test B *CMDR*\n98 Forest"
)

func pairOf(keyword string) legalDeck {
	return legalDeck{legend + "\n" + keyword, legend + "\n" + keyword, together, "CR 702.124"}
}

var legalDecks = map[string]legalDeck{
	"any number in deck":       {"Sorcery\nANY-NUMBER-IN-DECK", legend, "1 Test B *CMDR*\n30 Test A\n69 Forest", "CR 903.5b"},
	"can be your commander":    {"Legendary Enchantment\nCAN-BE-YOUR-COMMANDER", legend, "1 Test A *CMDR*\n99 Forest", "CR 903.3"},
	"choose a background":      {legend + "\nCHOOSE-A-BACKGROUND", "Legendary Enchantment — Background", together, "CR 702.124a"},
	"doctors companion":        {legend + "\nDOCTORS-COMPANION", "Legendary Creature — Time Lord Doctor\nPT 1/1", together, "CR 702.124a"},
	"partner":                  pairOf("PARTNER"),
	"partner character select": pairOf("PARTNER-CHARACTER-SELECT"),
	"partner father and son":   pairOf("PARTNER-FATHER-AND-SON"),
	"partner friends forever":  pairOf("PARTNER-FRIENDS-FOREVER"),
	"partner survivors":        pairOf("PARTNER-SURVIVORS"),
	"partner with":             {legend + "\nPARTNER-WITH \"Test B\"", legend + "\nPARTNER-WITH \"Test A\"", together, "CR 702.124j"},
}

func (d legalDeck) check(t *testing.T) error {
	t.Helper()
	pool, err := cards.Builtin().WithFixture("test", 1, fmt.Sprintf("CARD Test A\nCOST G\nTYPE %s\nEND\n\nCARD Test B\nCOST G\nTYPE %s\nEND\n", d.a, d.b))
	if err != nil {
		t.Fatal(err)
	}
	list, err := deck.Parse("test.deck", d.list)
	if err != nil {
		t.Fatal(err)
	}
	_, err = decks.ResolveLegal(list, true, pool, pool.DBFor("Test A", "Test B", "Forest", "Taiga", "Lightning Bolt", "Fog"))
	return err
}

func (d legalDeck) mustBreak(t *testing.T, card string) {
	t.Helper()
	if err := d.check(t); err == nil || !strings.Contains(err.Error(), d.rule) || !strings.Contains(err.Error(), card) {
		t.Errorf("the error should name %s and %s, and is: %v", card, d.rule, err)
	}
}

func TestDecksNeedEachKeywordOfConstruction(t *testing.T) {
	for keyword, d := range legalDecks {
		t.Run(keyword, func(t *testing.T) {
			if err := d.check(t); err != nil {
				t.Error(err)
			}
			d.a = d.a[:strings.LastIndexByte(d.a, '\n')]
			d.mustBreak(t, `"Test A"`)
		})
	}
}

func TestAnIllegalDeckIsToldItsCardAndRule(t *testing.T) {
	const led = "1 Test A *CMDR*\n"
	for card, d := range map[string]legalDeck{
		"no commander":      {legend, legend, "100 Forest", "CR 903.3"},
		"99 cards":          {legend, legend, led + "98 Forest", "CR 903.5a"},
		`"Fog" is in`:       {legend, legend, led + "1 Fog\n97 Forest\n1 Fog", "CR 903.5b"},
		`"Lightning Bolt"`:  {legend, legend, led + "98 Forest\n1 Lightning Bolt", "CR 903.5c"},
		`"Taiga"`:           {legend, legend, led + "98 Forest\n1 Taiga", "CR 903.5d"},
		`line 4: "Fog"`:     {legend, legend, led + "99 Forest\nSideboard\n1 Fog", "CR 903.5e"},
		"limit for it is 7": {legend, "Sorcery\nANY-NUMBER-IN-DECK most: 7", led + "8 Test B\n91 Forest", "CR 903.5b"},
		"is a Background":   {"Legendary Enchantment — Background", legend, led + "99 Forest", "CR 702.124k"},
		"with partner (":    {legend + "\nPARTNER", legend + "\nPARTNER-SURVIVORS", together, "CR 702.124h"},
		"no other creature": {legend + "\nDOCTORS-COMPANION", "Legendary Creature — Elf Time Lord Doctor\nPT 1/1", together, "CR 702.124m"},
		"third commander":   {legend + "\nPARTNER", legend + "\nPARTNER", "1 Fog *CMDR*\n" + together, "CR 702.124g"},
	} {
		d.mustBreak(t, card)
	}
}

func TestACommanderWhoseColorIsChosenAllowsOneMore(t *testing.T) {
	const chooses, led = legend + "\nDEFINES\n  pregame-color", "1 Test A *CMDR*\n1 Lightning Bolt\n"
	if err := (legalDeck{a: chooses, b: legend, list: led + "98 Forest"}).check(t); err != nil {
		t.Error(err)
	}
	legalDeck{chooses, legend + "\nCOLOR blue", led + "1 Test B\n97 Forest", "CR 903.5c"}.mustBreak(t, `"Test B"`)
}
