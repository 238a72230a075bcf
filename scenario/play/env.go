package play

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/vocab"
)

// Env is what scenarios are compiled against. It may be shared between goroutines, and must not change once used.
type Env struct {
	Pool *cards.Pool
	// ReadFile returns a decoded setup or deck list that the scenario names, and its path as messages show it.
	ReadFile func(sc *Scenario, name string) (shown, content string, err error)
	// Steps are tried for a step that is no built-in phrase.
	Steps []UserStep
	// Expected, which only saves time, is the scenarios that are likely to be compiled.
	Expected []*Scenario
	// Stock is the compiled cards that each scenario starts from. If it is nil, one is made for those Expected.
	Stock *vocab.Stock

	once sync.Once
}

// UserStep is a step of a user's own. Under Given it runs while the scenario is compiled, when there is no game yet
// and it can only call Do. A scenario may be compiled more than once.
type UserStep struct {
	Kind    lang.Kind // 0 for any
	Pattern *regexp.Regexp
	Doc     string
	Run     func(r *Run, args []string, doc string) error
}

func (e *Env) stock() *vocab.Stock {
	e.once.Do(func() {
		if e.Stock == nil {
			e.Stock = vocab.NewStock(e.Pool, e.likelyNames()...)
		}
	})
	return e.Stock
}

// stockLimit is how many of the names that are used most get into the stock. The whole pool, compiled, takes 300 MB.
const stockLimit = 3000

// likelyNames guesses which cards the scenarios need. One that it misses is compiled for each scenario that names it.
func (e *Env) likelyNames() []string {
	uses := map[string]int{}
	for _, sc := range e.Expected {
		for i := range sc.Steps {
			if s := &sc.Steps[i]; s.Kind == lang.Given {
				quoted := false
				for part := range strings.SplitSeq(s.Text, `"`) {
					if quoted {
						uses[part]++
					}
					quoted = !quoted
				}
			}
		}
	}
	names := slices.Collect(maps.Keys(uses))
	if len(names) > stockLimit {
		slices.SortFunc(names, func(a, b string) int { return cmp.Or(uses[b]-uses[a], strings.Compare(a, b)) })
		names = names[:stockLimit]
	}
	if len(e.Steps) > 0 { // a user's step may look any card up in the Run's DB
		for _, entry := range e.Pool.Written() {
			names = append(names, entry.Name)
		}
	}
	return names
}

func (e *Env) userStep(s *Step) (*UserStep, []string) {
	for i := range e.Steps {
		if u := &e.Steps[i]; u.Kind == 0 || u.Kind == s.Kind {
			if match := u.Pattern.FindStringSubmatch(s.Text); match != nil {
				return u, match[1:]
			}
		}
	}
	return nil, nil
}
