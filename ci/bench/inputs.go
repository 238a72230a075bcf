//go:build unix

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// How large each input is at scale 1.
const (
	usualScenarios  = 2000
	usualCards      = 3000
	usualPermanents = 50
	usualEffects    = 5
	usualTurns      = 20
	usualGoldens    = 200
	usualTables     = 10
	usualGames      = 10
	usualEdited     = 100

	scenariosInAFile = 20
)

// inputs generates workspaces in a folder. It keeps the first error.
type inputs struct {
	dir   string
	scale int
	err   error
}

// write streams a file, since a child's peak memory counts what its parent held.
func (in *inputs) write(name string, content func(w io.Writer)) {
	if in.err != nil {
		return
	}
	name = filepath.Join(in.dir, name)
	if in.err = os.MkdirAll(filepath.Dir(name), 0o755); in.err != nil {
		return
	}
	var file *os.File
	if file, in.err = os.Create(name); in.err != nil {
		return
	}
	w := bufio.NewWriter(file)
	content(w)
	in.err = errors.Join(w.Flush(), file.Close())
}

// feature writes a file of scenarios. In their tags and steps, # stands for what fill gives for each number.
func (in *inputs) feature(name string, first, n int, tags, steps string, fill func(int) string) {
	in.write(name, func(w io.Writer) {
		fmt.Fprintln(w, "Feature: Generated")
		for i := first; i < first+n; i++ {
			fmt.Fprint(w, strings.ReplaceAll(fmt.Sprintf("\n  %s\n  Scenario: Number %d%s\n", tags, i, steps), "#", fill(i)))
		}
	})
}

func (in *inputs) features(folder string, n int, tags, steps string, fill func(int) string) {
	for first := 0; first < n; first += scenariosInAFile {
		in.feature(fmt.Sprintf("%s/%d.feature", folder, first), first, scenariosInAFile, tags, steps, fill)
	}
}

func generate(dir string, scale int) error {
	in := &inputs{dir: dir, scale: scale}
	in.scenarios()
	in.pool()
	in.extract()
	in.board()
	in.longGame()
	return in.err
}

const boltSteps = `
    Given Alice controls "Mountain", "Grizzly Bears"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Hill Giant"
    And Alice has # life
    When Alice casts "Lightning Bolt" targeting "Hill Giant"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And combat ends
    Then Bob has 18 life`

func (in *inputs) scenarios() {
	n, life := usualScenarios*in.scale, func(i int) string { return fmt.Sprint(i + 1) }
	in.features("many/features", n, "@cr:704.5g", boltSteps, life)
	in.feature("one/features/all.feature", 0, n, "@cr:704.5g", boltSteps, life)
	in.feature("edited/features/all.feature", 0, usualEdited*in.scale, "", boltSteps, life)
	in.feature("failing/features/all.feature", 0, n, "", boltSteps+"\n    And Bob has 1 life", life)
	in.write("outline/features/all.feature", func(w io.Writer) {
		fmt.Fprintf(w, "Feature: Generated\n  Scenario Outline: At <life>%s\n    Examples:\n      | life |\n", strings.ReplaceAll(boltSteps, "#", "<life>"))
		for i := range n {
			fmt.Fprintf(w, "      | %s |\n", life(i))
		}
	})
	const logged = boltSteps + "\n    And the log matches its golden file"
	in.features("goldens/features", usualGoldens*in.scale, "", logged, life)
	in.features("changed/features", usualGoldens*in.scale, "", logged, life)
}

// changeGoldens alters the scenarios whose golden files have been written.
func changeGoldens(dir string, scale int) error {
	in := &inputs{dir: dir}
	steps := strings.Replace(boltSteps, `Bob controls "Hill Giant"`, `Bob controls "Hill Giant", "Swamp"`, 1) + "\n    And the log matches its golden file"
	in.features("changed/features", usualGoldens*scale, "", steps, func(i int) string { return fmt.Sprint(i + 2) })
	return in.err
}

// cardName is one word, and so also the card's slug. Names differ from their start, as real ones do.
func cardName(i int) string {
	syllables := strings.Fields("ba ce di fo gu ha je ki lo mu na pe qui ro su ta ve wi xo zu")
	name := "X"
	for range 4 {
		name, i = name+syllables[i%len(syllables)], i/len(syllables)
	}
	return name + "lith"
}

// blocks are the kinds of generated card. The first is the one that is proved.
var blocks = []string{
	"COST R\nTYPE Instant\nSPELL\n  target $victim, player\n  damage this, 3, $victim",
	"COST 1G\nTYPE Creature\nSUB Bear\nPT 2/2\nKEYWORD trample",
	"COST WW\nTYPE Enchantment\nSTATIC\n  affect white & creature, boost(1, 1)",
	"COST G\nTYPE Creature\nSUB Elf\nPT 1/1\nACTIVATED {T}\n  add-mana you, {G}",
	"COST 2B\nTYPE Sorcery\nSPELL\n  target $creature, creature & !black\n  destroy $creature",
}

const (
	burnSteps = `
    Given Alice controls "Mountain"
    And Alice has "#" in hand
    And Bob controls "Hill Giant"
    When Alice casts "#" targeting Bob
    And the stack resolves
    Then Bob has 17 life`
	fixtureSteps = `
    Given the card:
      """
      CARD Fixture
      COST 1
      TYPE Artifact
      END
      """` + burnSteps
	namingSteps = `
    Given Alice controls 3 "Swamp"
    And Alice has "Lost Legacy" in hand
    And Bob has "#" in hand
    When Alice casts "Lost Legacy" targeting Bob
    And the stack resolves
    And Alice answers "name" with "#"
    And Alice answers "search" with "#"
    Then Bob has "#" in exile`
)

// pool writes a set of cards, of which a fifth have a scenario, and features whose number grows with the set too.
func (in *inputs) pool() {
	n := usualCards * in.scale
	const cardsInAFile = 500
	for first := 0; first < n; first += cardsInAFile {
		in.write(fmt.Sprintf("pool/cards/generated/%d.cards", first), func(w io.Writer) {
			for i := first; i < first+cardsInAFile; i++ {
				fmt.Fprintf(w, "CARD %s\n%s\nEND\n\n", cardName(i), blocks[i%len(blocks)])
			}
		})
	}
	burn := func(i int) string { return cardName(i * len(blocks)) }
	in.features("pool/features", n/len(blocks), "@proves:#", burnSteps, burn)
	in.feature("pool/fixtures.feature", 0, n/30, "", fixtureSteps, burn)
	in.feature("pool/naming.feature", 0, 20, "", namingSteps, burn)
	in.feature("pool/misspelled.feature", 0, 20, "", burnSteps, func(i int) string { return burn(i) + "h" })
}

// extractFile is in the workspace of the pool.
const extractFile = "extract.json"

// extract writes printed cards in Scryfall's form, as many as the pool has blocks.
func (in *inputs) extract() {
	texts := []string{"%s deals %d damage to any target.", "%s deals %d damage to each creature without flying."}
	in.write("pool/"+extractFile, func(w io.Writer) {
		before := "["
		for i := range usualCards * in.scale {
			name := "Extra" + cardName(i)
			fmt.Fprintf(w, `%s{"name":%q,"layout":"normal","mana_cost":"{R}","type_line":"Instant","oracle_text":%q}`+"\n", before, name, fmt.Sprintf(texts[i%len(texts)], name, 1+i%9))
			before = ","
		}
		fmt.Fprintln(w, "]")
	})
}

func (in *inputs) board() {
	effects, creatures := usualEffects*in.scale, (usualPermanents-usualEffects)*in.scale
	knights := creatures / 2
	steps := fmt.Sprintf(`
    Given Alice controls %d "Crusade", %d "White Knight"
    And Bob controls %d "Grizzly Bears"
    And Alice has 100000 life
    And Bob has 100000 life
    When the game is played at random for 4 turns
    Then the log matches its golden file`, effects, knights, creatures-knights)
	in.feature("board/features/board.feature", 0, 1, "", steps, cardName)
}

// longGame writes a deck that does no damage, and lasts until a library is empty.
func (in *inputs) longGame() {
	turns := usualTurns * in.scale
	in.write("long/features/walls.deck", func(w io.Writer) {
		size := 7 + turns/2
		fmt.Fprintf(w, "%d Mountain\n%d Wall of Stone\n", size/2, size-size/2)
	})
	in.feature("long/features/long.feature", 0, 1, "", `
    Given a new game with decks "walls.deck" and "walls.deck"
    When the game is played out at random
    Then the log matches its golden file`, cardName)
}
