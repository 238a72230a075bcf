// Package draft starts a card from its Oracle extract: its block as far as that compiles, and the skeleton of its feature.
package draft

import (
	"errors"
	"fmt"
	"io/fs"
	"math/bits"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cardkit/english"
	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/text"
)

// A Draft is a card that is still to be written.
type Draft struct {
	Name      string
	Block     string // from CARD to END
	Feature   string
	Unwritten []syntax.Note // one for each part of the text that the block lacks

	card     *def.Card
	invented bool
}

// New drafts a card, with the abilities of every paragraph that compiles. It fails if no block can hold the card's header.
func New(card *oracle.Card) (*Draft, error) {
	r := english.Compile(card)
	if r.Card == nil {
		return nil, refusal(card, r.Blocker())
	}
	printed := syntax.Printed{Hash: card.TextHash()}
	dangling := dropDangling(r.Card, printed)
	d := &Draft{Name: card.Name, card: r.Card, Block: syntax.Print(r.Card, printed), Feature: feature(r.Card)}
	for _, refused := range r.Refusals {
		clause := "the whole text"
		if refused.Text != "" {
			clause = fmt.Sprintf("paragraph %d", refused.Paragraph+1)
		}
		if len(card.Faces) > 1 {
			clause += " of " + text.Plain(card.Faces[refused.Face].Name)
		}
		d.Unwritten = append(d.Unwritten, syntax.Note{Kind: syntax.Inexact, Subject: clause, Why: "not compiled: " + refused.Blocker})
	}
	for _, ability := range dangling {
		d.Unwritten = append(d.Unwritten, syntax.Note{Kind: syntax.Inexact, Subject: "a linked ability", Why: "add it once its variable is set: " + syntax.Inline(ability)})
	}
	return d, nil
}

// dropDangling takes out the abilities with which a card doesn't load, since they read what only a refused paragraph sets.
func dropDangling(card *def.Card, printed syntax.Printed) (dropped []*def.Node) {
	faults := func() int { return len(syntax.Parse("", syntax.Print(card, printed), 1).Blocks[0].Errors) }
	for i := range card.Faces {
		face := &card.Faces[i]
		for _, ability := range slices.Clone(face.Abilities) {
			all, before := face.Abilities, faults()
			if before == 0 {
				return dropped
			}
			face.Abilities = slices.DeleteFunc(slices.Clone(all), func(n *def.Node) bool { return n == ability })
			if faults() < before {
				dropped = append(dropped, ability)
			} else {
				face.Abilities = all
			}
		}
	}
	return dropped
}

// Invent drafts a card that no extract has. Its header and its text are placeholders.
func Invent(name string) (*Draft, error) {
	name = text.Plain(name)
	d := &Draft{Name: name, Block: "CARD " + name + "\nCOST 1\nTYPE Artifact\nORACLE What the card says, which its abilities are compared with.\nEND\n"}
	if d.card = syntax.Parse("", d.Block, 1).Blocks[0].Card; d.card == nil || d.card.Name() != name || text.Slug(name) == "" {
		return nil, fmt.Errorf("%q cannot be a card's name", name)
	}
	d.Unwritten = []syntax.Note{{Kind: syntax.Inexact, Subject: "the whole text", Why: "not written yet"}}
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
	return path.Join("features", "cards", dir, FileName(d.Name)+".feature")
}

// FileName is what a card's files are called, before their extension.
func FileName(card string) string {
	name := text.Slug(card)
	if atomicfile.Reserved(name) {
		name += "-card"
	}
	return name
}

// Noted is the block below its INEXACT notes.
func (d *Draft) Noted() string {
	var b strings.Builder
	for _, note := range d.Unwritten {
		b.WriteString(note.String() + "\n")
	}
	return b.String() + d.Block
}

// Write adds the block to its file in a set's folder of a workspace, and writes the feature, if any, unless one is there.
// It returns the files that it wrote.
func (d *Draft) Write(workspace, dir string) ([]string, error) {
	block := d.Noted()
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
