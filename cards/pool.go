package cards

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// A Pool is every card that a game may use. It never changes once loaded, so goroutines may share it.
type Pool struct {
	Sets []*Set // by name

	base     *Pool // the pool that this one adds fixtures or variants to
	db       *engine.DB
	entries  []*Entry
	names    map[string]*Entry // by the key of each full name and face name
	invented map[string]bool   // the subtypes that some card declares and the rules don't list, folded

	hashing sync.Once // every game and every connection asks for the hash
	hash    string
}

// Load reads cards folders, such as FS and then a workspace's. A set of a later folder replaces the earlier set of
// the same name, and a nil or missing folder holds no set. The error is for a folder that can't be listed:
// a faulty file or block spoils only itself, and Err reports it.
func Load(folders ...fs.FS) (*Pool, error) {
	sets := map[string]*Set{}
	for _, folder := range folders {
		if folder == nil {
			continue
		}
		found, err := findSets(folder)
		if err != nil {
			return nil, err
		}
		for _, set := range found {
			sets[set.Name] = set
		}
	}
	p := &Pool{}
	var entries []*Entry
	for _, name := range slices.Sorted(maps.Keys(sets)) {
		sets[name].read()
		p.Sets, entries = append(p.Sets, sets[name]), append(entries, sets[name].Entries...)
	}
	p.admit(entries)
	return p, p.compile()
}

// LoadWorkspace reads the shipped sets and those in the cards folder of a workspace, which may be nil.
func LoadWorkspace(workspace fs.FS) (*Pool, error) {
	if workspace == nil {
		return Builtin(), nil
	}
	folder, err := fs.Sub(workspace, Folder)
	if err != nil {
		return nil, err
	}
	return Load(FS, folder)
}

// Key is the same for every spelling of a name, and for its slug.
func Key(name string) string {
	if slug := text.Slug(name); slug != "" {
		return slug
	}
	return text.Fold(name)
}

// SameName reports whether two spellings name one card.
func SameName(a, b string) bool { return Key(a) == Key(b) }

// admit indexes entries, and rejects those that clash or use a subtype that doesn't exist.
func (p *Pool) admit(entries []*Entry) {
	p.entries, p.names, p.invented = entries, make(map[string]*Entry, len(entries)), map[string]bool{}
	if p.base != nil {
		maps.Copy(p.invented, p.base.invented)
	}
	used := make([][]*def.Node, len(entries))
	for i, e := range entries {
		if e.Card != nil {
			var declared []string
			declared, used[i] = syntax.InventedSubtypes(e.Card)
			for _, word := range declared {
				p.invented[text.Fold(word)] = true
			}
		}
	}
	for i, e := range entries {
		p.claimNames(e)
		for _, n := range used[i] {
			if !p.invented[text.Fold(n.Text)] {
				hint := text.DidYouMean(n.Text, append(syntax.RealSubtypes(), syntax.Words(def.KindSelector)...))
				if hint == "" {
					hint = "A subtype of your own needs a card or a token that has it."
				}
				e.Reject(e.At(int(n.Line), int(n.Column), "unknown subtype `%s`", n.Text).Note("%s", hint))
			}
		}
	}
}

// Names returns the block's full name and, if it has several faces, the name of each.
func (e *Entry) Names() []string {
	names := []string{e.Name}
	if strings.Contains(e.Name, "//") {
		for face := range strings.SplitSeq(e.Name, "//") {
			names = append(names, strings.TrimSpace(face))
		}
	}
	return names
}

// claimNames rejects both blocks of a name, since neither has the better right to it. A fixture spoils only itself.
func (p *Pool) claimNames(e *Entry) {
	var clashed *Entry
	for _, name := range e.Names() {
		k := Key(name)
		other := p.byKey(k)
		switch {
		case k == "":
		case k == "filler":
			e.Reject(e.At(e.Line, 0, "%q is the built-in card that fills libraries", name).Note("Choose another name."))
		case other == nil:
			p.names[k] = e
		case other != clashed:
			clashed = other
			if p.names[k] == other && other != e && len(other.Errors) == 0 {
				other.Reject(twice(other, e, name))
			}
			e.Reject(twice(e, other, name))
		}
	}
}

func twice(e, other *Entry, name string) *diag.Diagnostic {
	hint := fmt.Sprintf("Keep one block. A set that reprints the card says `# LIVE-ELSEWHERE %s -- %s`.", name, other.File)
	if e.Set == nil {
		hint = "Give the fixture a name of its own."
	}
	return e.At(e.Line, 0, "%q is defined twice: here and at %s:%d", name, other.File, other.Line).Note("%s", hint)
}

func (p *Pool) byKey(k string) *Entry {
	for ; p != nil; p = p.base {
		if e, ok := p.names[k]; ok {
			return e
		}
	}
	return nil
}

// Find returns the block with this name, face name or slug, in any letter case, whether or not it loads.
func (p *Pool) Find(name string) (*Entry, bool) {
	e := p.byKey(Key(name))
	return e, e != nil
}

// ErrUnknown is the cause of Lookup's error for a name that has no block.
var ErrUnknown = errors.New("unknown card")

// Lookup is Find for a card that is to be used. Its error is the block's faults, or else wraps ErrUnknown and says what may be meant.
func (p *Pool) Lookup(name string) (*Entry, error) {
	if e, ok := p.Find(name); ok {
		if e.Card == nil {
			return nil, fmt.Errorf("the card %q doesn't load:\n%w", e.Name, e.Errors)
		}
		return e, nil
	}
	return nil, fmt.Errorf("%w %q%s", ErrUnknown, name, p.whyUnknown(name))
}

func (p *Pool) whyUnknown(name string) string {
	why := ""
	if nearest, ok := p.Nearest(name); ok {
		why = fmt.Sprintf(". Did you mean %q?", nearest)
	}
	for _, set := range p.Sets {
		for _, row := range set.Rows {
			if row.Kind == syntax.Refused && SameName(row.Name, name) {
				return fmt.Sprintf(": it is REFUSED at %s:%d (%s)", row.File, row.Line, row.Detail)
			}
		}
		if len(set.Errors) > 0 {
			why += "\nIt may be in a part of a file that can't be read:\n" + set.Errors[0].Error()
		}
	}
	return why
}

// Nearest returns the name or face name that a misspelled one most likely means.
func (p *Pool) Nearest(name string) (string, bool) {
	var names []string
	for _, e := range p.Entries() {
		names = append(names, e.Names()...)
	}
	return text.Nearest(name, names)
}

// Set returns the set whose folder has this name. The error lists the sets that there are.
func (p *Pool) Set(name string) (*Set, error) {
	var names []string
	for _, set := range p.Sets {
		if strings.EqualFold(set.Name, name) {
			return set, nil
		}
		names = append(names, set.Name)
	}
	return nil, fmt.Errorf("unknown set %q: the sets are %s", name, strings.Join(names, ", "))
}

// Entries returns every block, loaded or not, set by set and then the fixtures.
func (p *Pool) Entries() []*Entry {
	if p.base == nil {
		return slices.Clone(p.entries)
	}
	kept := slices.DeleteFunc(p.base.Entries(), func(e *Entry) bool { return p.names[Key(e.Name)] != nil })
	return append(kept, p.entries...)
}

// Cards returns the definitions that load, in the order of their names.
func (p *Pool) Cards() []*def.Card {
	cards := definitions(p.Entries())
	slices.SortFunc(cards, func(a, b *def.Card) int { return strings.Compare(a.Faces[0].Name, b.Faces[0].Name) })
	return cards
}

func definitions(entries []*Entry) []*def.Card {
	cards := make([]*def.Card, 0, len(entries))
	for _, e := range entries {
		if e.Card != nil {
			cards = append(cards, e.Card)
		}
	}
	return cards
}

// Err returns every load error of the pool's sets, or nil.
func (p *Pool) Err() error {
	var all diag.List
	for _, set := range p.Sets {
		all.Append(set.Err())
	}
	return all.Err()
}

// Hash is twelve hexadecimal digits that change when any definition does, but not with comments, layout or the order of blocks.
func (p *Pool) Hash() string {
	p.hashing.Do(func() {
		sum := sha256.New()
		for _, card := range p.Cards() {
			sum.Write([]byte(syntax.Print(card, syntax.Printed{})))
		}
		p.hash = hex.EncodeToString(sum.Sum(nil)[:6])
	})
	return p.hash
}

// WithFixture returns the pool with the blocks of content added, without compiling the rest again.
// Content is a part of file that starts at firstLine. Any fault is an error, as is a name that the pool already has.
func (p *Pool) WithFixture(file string, firstLine int, content string) (*Pool, error) {
	parsed := syntax.Parse(file, content, firstLine)
	if len(parsed.Blocks) == 0 && len(parsed.Errors) == 0 {
		return nil, diag.New(file, firstLine, "there is no card here").Note("A block starts with `CARD Name` and ends with `END`.")
	}
	entries := make([]*Entry, len(parsed.Blocks))
	for i, block := range parsed.Blocks {
		entries[i] = &Entry{Block: block}
	}
	q := &Pool{Sets: p.Sets, base: p}
	q.admit(entries)
	if err := q.compile(); err != nil {
		return nil, err
	}
	if err := parsed.Err(); err != nil {
		return nil, err
	}
	return q, nil
}

// Added returns the definitions that WithFixture or WithVariant gave to this pool.
func (p *Pool) Added() []*def.Card {
	if p.base == nil {
		return nil
	}
	return definitions(p.entries)
}

// WithVariant returns the pool with another definition in place of the card of the same name, without compiling
// the rest again. The error says why the variant doesn't load.
func (p *Pool) WithVariant(card *def.Card) (*Pool, error) {
	original, err := p.Lookup(card.Name())
	if err != nil {
		return nil, err
	}
	if faults := syntax.Validate(card); len(faults) > 0 {
		return nil, original.At(max(int(faults[0].Node.Line), original.Line), int(faults[0].Node.Column), "%s", faults[0].Message)
	}
	block := *original.Block
	block.Card = card
	e := &Entry{Block: &block, Set: original.Set}
	q := &Pool{Sets: p.Sets, base: p, entries: []*Entry{e}, names: map[string]*Entry{}, invented: p.invented}
	for _, name := range e.Names() {
		q.names[Key(name)] = e
	}
	if q.db, err = p.db.With(card); err != nil {
		return nil, err
	}
	return q, nil
}
