package cards

import (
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

// A Pool is every card that a game may use. Loading it only finds the names: a block is read when it is first asked
// for. What it answers never changes, and goroutines may share it.
//
// Of two blocks with one name, a fixture hides a workspace's, that hides a shipped one, and any of them a compiled one.
type Pool struct {
	Sets []*Set // the written ones, by name

	layers   []*layer // highest rank first
	fixtures []*Entry
	compiled *compiled

	hashing, compiling, compilingWritten sync.Once
	hash                                 string
	db, writtenDB                        *engine.DB
}

// Load reads cards folders, such as FS and then a workspace's. A set of a later folder replaces the earlier set of
// the same name, and a nil or missing folder holds no set. The shipped compiled blocks come with FS.
// The error is for a folder that can't be listed: a faulty file or block spoils only itself, and Err reports it.
func Load(folders ...fs.FS) (*Pool, error) {
	if slices.ContainsFunc(folders, isShipped) {
		return LoadWith(compiledFS, folders...)
	}
	return LoadWith(nil, folders...)
}

func isShipped(folder fs.FS) bool { return folder == fs.FS(FS) }

// LoadWith is Load with the compiled blocks of a folder that WriteCompiled has written to, or with none if that is nil.
func LoadWith(compiledIn fs.FS, folders ...fs.FS) (*Pool, error) {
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
	var own, shipped []*Entry
	for _, name := range slices.Sorted(maps.Keys(sets)) {
		set := sets[name]
		set.scan(p)
		p.Sets = append(p.Sets, set)
		if set.Builtin {
			shipped = append(shipped, set.entries...)
		} else {
			own = append(own, set.entries...)
		}
	}
	p.layers = []*layer{newLayer(nil, own), newLayer(nil, shipped)}
	var err error
	p.compiled, err = openCompiled(compiledIn, p)
	return p, err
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

// hides reports whether one of the layers has a name of a card, and so takes the place of all of it.
func hides(layers []*layer, names []string) bool {
	return slices.ContainsFunc(layers, func(l *layer) bool { return len(l.names) > 0 && l.claims(names) })
}

// shown returns those of a layer's entries that no higher one hides.
func (p *Pool) shown(rank int, entries []*Entry) []*Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool { return hides(p.layers[:rank], e.ownNames()) })
}

// locate finds a block without loading it, or returns nil.
func (p *Pool) locate(layers []*layer, name string) *Entry {
	k := Key(name)
	var e *Entry
	rank := slices.IndexFunc(layers, func(l *layer) bool { return l.names[k] != nil })
	if rank >= 0 {
		e, layers = layers[rank].names[k], layers[:rank]
	} else if e = p.compiled.entry(k); e == nil || strings.Contains(e.Name, "//") && hides(layers, e.ownNames()) {
		if rank = slices.IndexFunc(layers, func(l *layer) bool { return l.insets[k] != nil }); rank >= 0 {
			e, layers = layers[rank].insets[k], layers[:rank]
		}
	}
	if e == nil || strings.Contains(e.Name, "//") && hides(layers, e.ownNames()) {
		return nil
	}
	return e
}

// Find returns the block with this name, face name or slug, in any letter case, whether or not it loads.
func (p *Pool) Find(name string) (*Entry, bool) { return p.find(p.layers, name) }

// Locate is Find without reading the block. Its result serves only to compare with other entries.
func (p *Pool) Locate(name string) *Entry { return p.locate(p.layers, name) }

// FindCompiled is Find among the compiled blocks, hidden or not.
func (p *Pool) FindCompiled(name string) (*Entry, bool) { return p.find(nil, name) }

// FindFor is Find for a name that a set's own records give. No workspace changes what those of a shipped set mean.
func (p *Pool) FindFor(set *Set, name string) (*Entry, bool) {
	if set.Builtin {
		if e, ok := p.find(p.layers[len(p.layers)-1:], name); ok && !e.Set.IsCompiled() {
			return e, true
		}
	}
	return p.Find(name)
}

func (p *Pool) find(layers []*layer, name string) (*Entry, bool) {
	if e := p.locate(layers, name); e != nil {
		return e.load(), true
	}
	return nil, false
}

// Set returns the written set whose folder has this name. The error lists the sets that there are.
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

// Compiled returns the set of compiled blocks, hidden or not.
func (p *Pool) Compiled() *Set { return p.compiled.set }

// written returns the written blocks that are not hidden, lowest rank first, without loading them.
func (p *Pool) written() (entries []*Entry) {
	for rank, l := range slices.Backward(p.layers) {
		entries = append(entries, p.shown(rank, l.entries)...)
	}
	return entries
}

// Written returns the written blocks that are not hidden, whether or not they load. It reads them all.
func (p *Pool) Written() []*Entry { return loadAll(p.written()) }

// Entries returns what Written does, and then the compiled blocks that are not hidden. It reads them all.
func (p *Pool) Entries() []*Entry {
	return loadAll(append(p.written(), p.shown(len(p.layers), p.compiled.entries())...))
}

// Names returns the full name of each of Entries, without reading any block.
func (p *Pool) Names() []string {
	var names []string
	for r := range p.compiled.cards {
		hidden := slices.ContainsFunc(p.layers, func(l *layer) bool { return l.names[r.key] != nil })
		if !hidden && (!strings.Contains(r.name, "//") || !hides(p.layers, p.compiled.ownNames(r.name))) {
			names = append(names, r.name)
		}
	}
	for _, e := range p.written() {
		names = append(names, e.Name)
	}
	return names
}

// NamesAndFaces is Names, with the name of each face of a card that has several.
func (p *Pool) NamesAndFaces() []string {
	full := p.Names()
	names := make([]string, 0, len(full)+len(full)/8)
	for _, name := range full {
		names = appendNames(names, name)
	}
	return names
}

// Cards returns the definitions that load, in the order of their names. It reads every block.
func (p *Pool) Cards() []*def.Card { return sortedDefinitions(p.Entries()) }

// WrittenCards is Cards without the compiled ones and the singles.
func (p *Pool) WrittenCards() []*def.Card {
	return sortedDefinitions(loadAll(slices.DeleteFunc(p.written(), (*Entry).IsSingle)))
}

func sortedDefinitions(entries []*Entry) []*def.Card {
	cards := definitions(entries)
	slices.SortFunc(cards, func(a, b *def.Card) int { return strings.Compare(a.Faces[0].Name, b.Faces[0].Name) })
	return cards
}

// Err returns every load error of the pool's written sets, or nil. It reads all their blocks.
func (p *Pool) Err() error {
	var all diag.List
	for _, set := range p.Sets {
		all.Append(set.Err())
	}
	return all.Err()
}

// WithFixture returns the pool with the blocks of content added. Content is a part of file that starts at firstLine.
// Any fault is an error, as is a name that another fixture has.
func (p *Pool) WithFixture(file string, firstLine int, content string) (*Pool, error) {
	parsed := syntax.Split(file, content, firstLine)
	if len(parsed.Blocks) == 0 && len(parsed.Errors) == 0 {
		return nil, diag.New(file, firstLine, "there is no card here").Note("A block starts with `CARD Name` and ends with `END`.")
	}
	q := &Pool{Sets: p.Sets, compiled: p.compiled}
	added := make([]*Entry, len(parsed.Blocks))
	for i, block := range parsed.Blocks {
		added[i] = &Entry{Block: block, pool: q}
	}
	top, below := newLayer(p.fixtures, added), p.layers
	if len(p.fixtures) > 0 {
		below = below[1:]
	}
	q.fixtures, q.layers = top.entries, append([]*layer{top}, below...)
	loadAll(added)
	if err := parsed.Err(); err != nil {
		return nil, err
	}
	return q, nil
}

// Hides reports whether a fixture takes the place of the card with this full name.
func (p *Pool) Hides(name string) bool {
	if len(p.fixtures) == 0 {
		return false
	}
	if e := p.locate(p.layers[1:], name); e != nil && SameName(e.Name, name) {
		return p.layers[0].claims(e.ownNames())
	}
	return p.layers[0].claims(namesOf(name))
}

// Fixtures returns the definitions that WithFixture has added.
func (p *Pool) Fixtures() []*def.Card { return definitions(p.fixtures) }
