package cards

import (
	"io"
	"io/fs"
	"iter"
	"path"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/internal/text"
)

// CompiledSet is the name of the set of compiled blocks, and of their folder.
const CompiledSet = "compiled"

const (
	indexFile = CompiledSet + "/index.tsv"
	// The blocks are not in .cards files, which a checkout would load as a written set.
	blocksSuffix = ".blocks"
)

// A record is a line of the index: a kind, a key, a name and perhaps more, between tabs. The lines are sorted, so the
// index is searched as it lies.
type record struct{ key, name, rest string }

type recordKind string

const (
	cardRecord       recordKind = "card"       // by the key of each name: the full name, and perhaps establishedMark
	insetRecord      recordKind = "inset"      // by the key of its full name, a card whose last face has no claim to its name
	unplayableRecord recordKind = "unplayable" // by the key of each name: the full name and the blocker
	tokenRecord      recordKind = "token"      // by the folded short name, one for each print: the name and the cards that make it
	counterRecord    recordKind = "counter"    // by the folded name: the name and the cards that mention it
	subtypeRecord    recordKind = "subtype"    // by the folded name: the name
	digestRecord     recordKind = "digest"     // the hash of the definitions, as its key

	establishedMark = "established"
)

// compiled is a pool's view of the compiled blocks.
type compiled struct {
	set   *Set
	pool  *Pool
	index string

	mu    sync.Mutex
	files map[string]map[string]place // where each full name is, in the files that have been opened
	made  map[string]*Entry           // by full name
}

type place struct {
	source string
	line   int
}

func openCompiled(folder fs.FS, p *Pool) (c *compiled, err error) {
	c = &compiled{pool: p, files: map[string]map[string]place{}, made: map[string]*Entry{}}
	c.set = &Set{Name: CompiledSet, Dir: CompiledSet, FS: folder, Builtin: true, compiled: c}
	if folder != nil {
		c.index, err = readGenerated(folder, indexFile)
	}
	return c, err
}

// readGenerated reads a file that needs no decoding, with one copy.
func readGenerated(folder fs.FS, name string) (string, error) {
	file, err := folder.Open(name)
	if err != nil {
		return "", text.FileError(path.Join(Folder, name), err)
	}
	defer file.Close() //nolint:errcheck // it is only read
	var content strings.Builder
	if info, err := file.Stat(); err == nil {
		content.Grow(int(info.Size()))
	}
	if _, err := io.Copy(&content, file); err != nil {
		return "", text.FileError(path.Join(Folder, name), err)
	}
	return strings.ReplaceAll(content.String(), "\r", ""), nil // which a checkout may add
}

// from yields the records whose lines start with a prefix.
func (c *compiled) from(prefix string) iter.Seq[record] {
	return func(yield func(record) bool) {
		lineAt := func(i int) string { return c.index[strings.LastIndexByte(c.index[:i], '\n')+1:] }
		first := sort.Search(len(c.index), func(i int) bool { return lineAt(i) >= prefix })
		for line := range strings.Lines(c.index[first:]) {
			if !strings.HasPrefix(line, prefix) {
				return
			}
			var r record
			_, r.rest, _ = strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
			r.key, r.rest, _ = strings.Cut(r.rest, "\t")
			r.name, r.rest, _ = strings.Cut(r.rest, "\t")
			if !yield(r) {
				return
			}
		}
	}
}

func (c *compiled) records(kind recordKind, key string) iter.Seq[record] {
	return c.from(string(kind) + "\t" + key + "\t")
}

func (c *compiled) all(kind recordKind) iter.Seq[record] { return c.from(string(kind) + "\t") }

// terms lists the names in the records of a kind.
func (c *compiled) terms(kind recordKind) (names []string) {
	for r := range c.all(kind) {
		names = append(names, r.name)
	}
	return names
}

// cards yields the record of each full name.
func (c *compiled) cards(yield func(record) bool) {
	for r := range c.all(cardRecord) {
		if isFace := strings.Contains(r.name, "//") && r.key != Key(r.name); !isFace && !yield(r) {
			return
		}
	}
}

// ownNames is what the entry of a card would give, without opening its file.
func (c *compiled) ownNames(full string) []string {
	return ownNamesOf(full, strings.Contains(full, "//") && len(slices.Collect(c.records(insetRecord, Key(full)))) > 0)
}

// entries returns every block, not yet loaded.
func (c *compiled) entries() (entries []*Entry) {
	for r := range c.cards {
		entries = append(entries, c.entryOf(r))
	}
	return entries
}

// entry returns the block with this key, not yet loaded, or nil.
func (c *compiled) entry(key string) *Entry {
	for r := range c.records(cardRecord, key) {
		return c.entryOf(r)
	}
	return nil
}

func (c *compiled) entryOf(r record) *Entry {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.made[r.name] == nil {
		file := blocksFile(r.name)
		at, ok := c.placesIn(file)[r.name]
		if !ok {
			at = place{"CARD " + r.name, 1} // a block without END, which fails to load
		}
		block := syntax.Split(path.Join(Folder, file), at.source, at.line).Blocks[0]
		c.made[r.name] = &Entry{Block: block, Set: c.set, pool: c.pool, established: r.rest == establishedMark}
	}
	return c.made[r.name]
}

// blocksFile is the file for a card: one for each initial, so that a change to a block shows small.
func blocksFile(name string) string {
	initial := "other"
	if k := Key(name); k != "" && 'a' <= k[0] && k[0] <= 'z' {
		initial = k[:1]
	}
	return CompiledSet + "/" + initial + blocksSuffix
}

// placesIn finds the blocks of a file, each of which follows the file's only empty lines.
func (c *compiled) placesIn(file string) map[string]place {
	if c.files[file] == nil {
		content, _ := readGenerated(c.set.FS, file) // each card of a file that can't be read fails to load
		places, line := make(map[string]place, len(content)/200), 1
		for source := range strings.SplitSeq(content, "\n\n") {
			head, _, _ := strings.Cut(source, "\n")
			if name, ok := strings.CutPrefix(head, "CARD "); ok {
				places[name] = place{source, line}
			}
			line += strings.Count(source, "\n") + 2
		}
		c.files[file] = places
	}
	return c.files[file]
}

func (c *compiled) unplayable(key string) (*Unplayable, bool) {
	for r := range c.records(unplayableRecord, key) {
		return &Unplayable{Name: r.name, Blocker: r.rest}, true
	}
	return nil, false
}

// digest changes when any definition does, and is "" if there is none.
func (c *compiled) digest() string {
	if all := slices.Collect(c.all(digestRecord)); len(all) > 0 {
		return all[0].key
	}
	return ""
}
