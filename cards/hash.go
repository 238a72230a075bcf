package cards

import (
	"crypto/sha256"
	"encoding/hex"
	"iter"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// maxHashedBlocks is the most blocks of a workspace that are read just for the hash.
const maxHashedBlocks = 2000

// Hash is twelve hexadecimal digits that change when any definition does, but not with comments, layout or the order
// of blocks. Past 2,000 blocks in a workspace it is taken from their text, unread, so that those change it too.
func (p *Pool) Hash() string {
	p.hashing.Do(func() {
		if workspace := p.layers[len(p.layers)-2]; len(workspace.entries) <= maxHashedBlocks {
			p.hash = p.hashOfAll()
			return
		}
		p.hash = digest(func(yield func(string) bool) {
			for _, e := range p.written() {
				yield(e.Source)
			}
			yield(p.compiled.digest())
		})
	})
	return p.hash
}

// HasHash reports whether a saved hash, of the definitions or of the text, is this pool's, or that of its WrittenCards alone.
func (p *Pool) HasHash(hash string) bool {
	return hash == p.Hash() || hash == p.hashOfAll() || hash == hashOf(p.WrittenCards(), "")
}

func (p *Pool) hashOfAll() string { return hashOf(sortedDefinitions(p.Written()), p.compiled.digest()) }

func hashOf(written []*def.Card, compiled string) string {
	return digest(func(yield func(string) bool) {
		for _, card := range written {
			yield(syntax.Print(card, syntax.Printed{}))
		}
		yield(compiled)
	})
}

// digest takes every part, so the sequence need not heed yield.
func digest(parts iter.Seq[string]) string {
	sum := sha256.New()
	var buffer []byte
	for part := range parts {
		buffer = append(buffer[:0], part...)
		sum.Write(buffer)
	}
	return hex.EncodeToString(sum.Sum(nil)[:6])
}
