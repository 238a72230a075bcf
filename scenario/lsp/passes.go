package lsp

import (
	"context"
	"strconv"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/play"
)

// passes remembers which of a document's scenarios had no fault, so that a keystroke plays only those that it changes.
type passes struct {
	pool *cards.Pool     // that they were played with
	keys map[string]bool // by passKey
}

// failures plays the scenarios that are not known to pass, and returns those that fail.
func (p *passes) failures(ctx context.Context, suite *scenario.Suite) (failed []scenario.Result) {
	known, keys := p.keys, map[*scenario.Case]string{}
	if p.pool != suite.Pool {
		known = nil
	}
	p.pool, p.keys = suite.Pool, make(map[string]bool, len(suite.Cases))
	var unknown []*scenario.Case
	for _, c := range suite.Cases {
		if key := passKey(c); known[key] {
			p.keys[key] = true
		} else {
			unknown, keys[c] = append(unknown, c), key
		}
	}
	// A file may change without a word from the editor, so a scenario that reads one is always played.
	var readers sync.Map
	read := suite.Env.ReadFile
	suite.Env.ReadFile = func(sc *play.Scenario, name string) (string, string, error) {
		readers.Store(sc, true)
		return read(sc, name)
	}
	options := scenario.Options{Play: func(c *scenario.Case, o *play.Options) {
		compare := o.Golden
		o.Golden = func(name, log string) error {
			readers.Store(&c.Scenario.Scenario, true)
			return compare(name, log)
		}
	}}
	_ = suite.With(unknown...).EachDirect(ctx, options, func(r *scenario.Result) { // an abandoned check is not published
		if r.Verdict == scenario.Failed {
			failed = append(failed, *r)
		} else if _, reads := readers.Load(&r.Scenario.Scenario); !reads {
			p.keys[keys[r.Case]] = true
		}
	})
	return failed
}

// passKey is all of a scenario that decides whether it passes, wherever in the file it stands.
func passKey(c *scenario.Case) string {
	var key strings.Builder
	add := func(label, value string) {
		key.WriteString(label)
		key.WriteString(strconv.Itoa(len(value)))
		key.WriteByte(':')
		key.WriteString(value)
	}
	for _, tag := range c.Tags {
		add("tag", tag)
	}
	for _, card := range c.Proves {
		add("proves", card.Value)
	}
	for _, step := range c.Steps {
		if add(step.Kind.String(), step.Text); step.Doc != nil {
			add("doc", step.Doc.Text)
		}
	}
	return key.String()
}
