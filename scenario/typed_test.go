package scenario_test

import (
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/manaproof/manaproof/scenario"
)

// The feature passes only if it and each of the other three files is read as meant.
var (
	typedFeatures = map[string]string{
		"a.feature": `# language: en
Feature: Typed
  Scenario: A setup and a card
    Given the setup "s.yaml"
    * Alice has "Ko's Dart" in hand
    When Alice casts "Ko's Dart" targeting Bob's "Kambal, Consul of Allocation"
    And the stack resolves
    Then Bob has "Kambal, Consul of Allocation" in graveyard
    But Bob controls "Circle of Protection: Red"
    And Alice has 10 life

  Scenario: A deck
    Given a new game with decks "d.deck" and "d.deck"
    Then Alice is asked "starting-player"
    And Alice has 36 "Forest", 4 "Gaea's Liege" in library
    And Alice has 2 cards in sideboard
`,
		"s.yaml": `players:
  Alice:
    life: 12
    mana: "{R}"
  Bob:
    battlefield: [Kambal, Consul of Allocation, Circle of Protection: Red]
`,
		"d.deck": "36 Forest\n4 Gaea's Liege\n\nSideboard\n2 Circle of Protection: Red\n",
	}
	typedCards = map[string]string{
		"mine/c.cards": "CARD Ko's Dart\nCOST R\nTYPE Instant\nSPELL\n  target $victim, creature & black\n  damage this, 3, $victim\nEND\n",
	}
)

func TestFilesAsPeopleTypeThem(t *testing.T) {
	replace := func(pattern, with string) func(string) string {
		return func(s string) string { return regexp.MustCompile(pattern).ReplaceAllString(s, with) }
	}
	wide := func(order unicode.Endianness) func(string) string {
		return func(s string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s)
			return encoded
		}
	}
	// A file's name keeps its case, as the file system wants.
	recase := func(to func(string) string) func(string) string {
		return func(s string) string {
			return regexp.MustCompile(`(?i)\w\.(yaml|deck)`).ReplaceAllStringFunc(to(s), strings.ToLower)
		}
	}
	for name, habit := range map[string]func(string) string{
		"a byte-order mark":   replace(`\A`, "\ufeff"),
		"UTF-16LE":            wide(unicode.LittleEndian),
		"UTF-16BE":            wide(unicode.BigEndian),
		"CRLF":                replace(`\n`, "\r\n"),
		"tabs between words":  replace(`(\S) `, "$1\t"),
		"tabs on blank lines": replace(`\n`, "\t\n\t\n"),
		"no-break spaces":     replace(` `, "\u00a0"),
		"curly quotes":        replace(`"(.*?)"`, "“$1”"),
		"curly apostrophes":   replace(`'`, "’"),
		"upper case":          recase(strings.ToUpper),
		"lower case":          recase(strings.ToLower),
	} {
		t.Run(name, func(t *testing.T) {
			saved := func(files map[string]string) fstest.MapFS {
				folder := fstest.MapFS{}
				for path, content := range files {
					folder[path] = &fstest.MapFile{Data: []byte(habit(content))}
				}
				return folder
			}
			suite := load(t, scenario.Workspace{Features: saved(typedFeatures), Cards: saved(typedCards)}, scenario.Selection{})
			results, err := suite.RunDirect(t.Context(), scenario.Options{})
			if err != nil || len(results) != 2 {
				t.Fatalf("%d results, %v", len(results), err)
			}
			for _, r := range results {
				if r.Verdict != scenario.Passed {
					t.Error(r.Message())
				}
			}
		})
	}
}
