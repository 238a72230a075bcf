package cards

import (
	"iter"
	"strings"
)

// CompiledSources yields the full name and the text of each compiled block, hidden or not, without parsing any.
func (p *Pool) CompiledSources() iter.Seq2[string, string] {
	c := p.compiled
	return func(yield func(name, source string) bool) {
		for r := range c.cards {
			c.mu.Lock()
			at := c.placesIn(blocksFile(r.name))[r.name]
			c.mu.Unlock()
			if !yield(r.name, strings.TrimSpace(at.source)) {
				return
			}
		}
	}
}
