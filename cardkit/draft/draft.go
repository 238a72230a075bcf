// Package draft starts a card from its Oracle extract: the header of its block, and the skeleton of its feature.
package draft

import (
	"errors"
	"fmt"
	"io/fs"
	"math/bits"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/text"
)

// A Draft is a card that is still to be written.
type Draft struct {
	Name    string
	Block   string // the header, from CARD to END
	Feature string
	HasText bool // it prints something that the header doesn't say

	card     *def.Card
	invented bool
}

var layouts = map[string]string{"split": "split", "modal_dfc": "modal-double-faced"}

// New drafts a card. It fails if no block can hold the card's header.
func New(card *oracle.Card) (*Draft, error) {
	var b strings.Builder
	line := func(word, value string) {
		if value != "" {
			b.WriteString(word + " " + text.Plain(value) + "\n")
		}
	}
	line("CARD", card.Name)
	if len(card.Faces) > 1 {
		if layouts[card.Layout] == "" {
			return nil, refusal(card, "the "+card.Layout+" layout")
		}
		line("LAYOUT", layouts[card.Layout])
	}
	d := &Draft{Name: card.Name}
	for _, face := range card.Faces {
		if len(card.Faces) > 1 {
			line("FACE", face.Name)
		}
		line("COST", face.Cost)
		line("COLOR", face.Indicator)
		line("TYPE", face.TypeLine)
		if face.Power != "" {
			line("PT", face.Power+"/"+face.Toughness)
		}
		line("LOYALTY", face.Loyalty)
		d.HasText = d.HasText || strings.TrimSpace(oracle.WithoutReminders(face.Text)) != ""
	}
	block := syntax.Parse("", b.String()+"END\n", 1).Blocks[0]
	if d.card = block.Card; d.card == nil {
		return nil, refusal(card, block.Errors[0].Message)
	}
	d.Block, d.Feature = syntax.Print(d.card, syntax.Printed{Hash: card.TextHash()}), feature(d.card)
	return d, nil
}

// Invent drafts a card that no extract has. Its header and its text are placeholders.
func Invent(name string) (*Draft, error) {
	name = text.Plain(name)
	d := &Draft{Name: name, HasText: true, Block: "CARD " + name + "\nCOST 1\nTYPE Artifact\nORACLE What the card says, which its abilities are compared with.\nEND\n"}
	if d.card = syntax.Parse("", d.Block, 1).Blocks[0].Card; d.card == nil || d.card.Name() != name || text.Slug(name) == "" {
		return nil, fmt.Errorf("%q cannot be a card's name", name)
	}
	d.Feature, d.invented = feature(d.card), true
	return d, nil
}

func refusal(card *oracle.Card, blocker string) error {
	return fmt.Errorf("no block can hold %q yet. Record that with:\n  %s", card.Name, syntax.Row{Kind: syntax.Refused, Name: card.Name, Detail: blocker})
}

// feature sets the card up and plays it. Its last step is no phrase, so the skeleton fails until it checks something.
func feature(card *def.Card) string {
	face := &card.Faces[0]
	name := text.Quote(face.Name)
	steps, action := "    Given Alice has "+name+" in hand\n", "    When Alice plays "+name+"\n"
	if face.Types&def.Land == 0 {
		if mana := payment(face.Cost); mana.Total() > 0 {
			steps += "    And Alice has " + mana.String() + " in her mana pool\n"
		}
		action = "    When Alice casts " + name + "\n    And the stack resolves\n"
	}
	return fmt.Sprintf("Feature: %s\n\n  @proves:%s\n  Scenario: %s does what its text says\n%s%s    Then TODO: check each clause of the text\n",
		card.Name(), text.Slug(card.Name()), face.Name, steps, action)
}

// payment is mana that pays a cost with X as 0.
func payment(cost def.ManaCost) (mana def.Mana) {
	mana[def.Colorless] = cost.Generic
	for symbol, n := range cost.Pips {
		mana[bits.TrailingZeros8(uint8(def.SymbolTypes[symbol]))] += int32(n)
	}
	return mana
}

// BlockFile is the file of a set's folder that the card goes in: one for each color, so that authors seldom share one.
func (d *Draft) BlockFile(dir string) string {
	face := &d.card.Faces[0]
	name := "multicolor"
	switch colors := uint8(face.Cost.Colors() | face.Indicator); {
	case d.invented:
		name = "invented"
	case face.Types&def.Land != 0:
		name = "land"
	case bits.OnesCount8(colors) == 1:
		name = def.ManaType(bits.TrailingZeros8(colors)).String()
	case colors == 0:
		name = "colorless"
	}
	return path.Join(cards.Folder, dir, name+".cards")
}

// FeatureFile is where the card's scenarios go.
func (d *Draft) FeatureFile(dir string) string {
	name := text.Slug(d.Name)
	if atomicfile.Reserved(name) {
		name += "-card"
	}
	return path.Join("features", "cards", dir, name+".feature")
}

// Write adds the block to its file in a set's folder of a workspace, and writes the feature, if any, unless one is there.
// It returns the files that it wrote. A block that still lacks its abilities says so in an INEXACT note.
func (d *Draft) Write(workspace, dir string) ([]string, error) {
	block := d.Block
	if d.HasText {
		block = "# INEXACT: the whole text -- not written yet\n" + block
	}
	err := account.Edit(workspace, d.BlockFile(dir), func(content string) (string, error) {
		if content = strings.TrimRight(content, "\n"); content != "" {
			content += "\n\n"
		}
		return content + block, nil
	})
	if err != nil {
		return nil, err
	}
	written := []string{d.BlockFile(dir)}
	if d.Feature == "" {
		return written, nil
	}
	feature := filepath.Join(workspace, filepath.FromSlash(d.FeatureFile(dir)))
	if _, err := os.Lstat(feature); !errors.Is(err, fs.ErrNotExist) {
		return written, err
	}
	return append(written, d.FeatureFile(dir)), atomicfile.WriteFile(feature, []byte(d.Feature))
}
