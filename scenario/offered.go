package scenario

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/parallel"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/feature"
	"github.com/manaproof/manaproof/scenario/play"
)

// Offers lists, for each card, the scenarios that are tagged as its proof, in the order of their files.
type Offers map[*cards.Entry][]*Case

// LoadOffers finds the scenarios under the paths (or features/) that are offered as proof of these cards of the pool,
// and returns a suite of just those. It parses only the files that may hold some. One of those that cannot be read is
// an Unreadable case of each card that it seems to name.
func LoadOffers(w Workspace, pool *cards.Pool, paths []string, wanted []*cards.Entry) (*Suite, Offers, error) {
	targets, _, err := w.targets(paths)
	if err != nil && (len(paths) > 0 || !errors.Is(err, ErrNoScenarios)) {
		return nil, nil, err
	}
	search := newSearch(pool, wanted)
	offers := search.offers
	sources, named := make([]*source, len(targets)), make([][]*cards.Entry, len(targets))
	parallel.Do(len(targets), func(i int) {
		named[i] = wanted // a file that can't even be opened may be about any card
		content, err := w.ReadFile(targets[i].path)
		if err == nil {
			named[i] = search.namedIn(content)
		}
		if len(named[i]) > 0 {
			sources[i] = parseFeature(targets[i].path, content, cmp.Or(targets[i].skipped, err))
		}
	})
	s := &Suite{Workspace: w, Pool: pool, Command: "manaproof test", Env: &play.Env{Pool: pool, ReadFile: w.readBeside}}
	for i, src := range sources {
		if src == nil {
			continue
		}
		s.sources = append(s.sources, src)
		if src.err != nil {
			s.offer(offers, src.unreadable(), named[i])
			continue
		}
		scenarios, err := targets[i].pick(src.file)
		if err != nil {
			return nil, nil, err
		}
		for _, sc := range scenarios {
			s.offer(offers, &Case{Scenario: sc, Feature: src.file, source: src}, search.provedBy(sc))
		}
	}
	return s, offers, nil
}

func (s *Suite) offer(offers Offers, c *Case, proved []*cards.Entry) {
	if len(proved) > 0 {
		s.add(c)
	}
	for _, e := range proved {
		offers[e] = append(offers[e], c)
	}
}

// A search finds the wanted cards among the names that tags give.
type search struct {
	pool   *cards.Pool
	offers Offers          // with a key for each wanted card
	keys   map[string]bool // of all their names, so that no other card's file is opened
}

func newSearch(pool *cards.Pool, wanted []*cards.Entry) *search {
	s := &search{pool: pool, offers: make(Offers, len(wanted)), keys: map[string]bool{}}
	for _, e := range wanted {
		s.offers[e] = nil
		for _, name := range e.Names() {
			s.keys[cards.Key(name)] = true
		}
	}
	return s
}

// with adds the card of this name to a list, if it is wanted and not there yet.
func (s *search) with(list []*cards.Entry, name string) []*cards.Entry {
	if !s.keys[cards.Key(name)] {
		return list
	}
	e := s.pool.Locate(name)
	if _, wanted := s.offers[e]; wanted && !slices.Contains(list, e) {
		return append(list, e)
	}
	return list
}

func (s *search) provedBy(sc *feature.Scenario) (proved []*cards.Entry) {
	for _, slug := range sc.Proves {
		proved = s.with(proved, slug.Value)
	}
	return proved
}

// namedIn lists the wanted cards that a feature's text may prove, without parsing it.
func (s *search) namedIn(content string) (named []*cards.Entry) {
	outlined := false
	for name := range feature.MayProve(content) {
		named, outlined = s.with(named, name), outlined || strings.Contains(name, "<")
	}
	if !outlined {
		return named
	}
	// A row may give the whole name, or only the part that differs.
	words := map[string]bool{}
	for word := range strings.SplitSeq(text.Slug(content), "-") {
		words[word] = true
	}
	for e := range s.offers {
		spelled := func(name string) bool {
			return !slices.ContainsFunc(strings.Split(text.Slug(name), "-"), func(word string) bool { return !words[word] })
		}
		if slices.ContainsFunc(e.Names(), spelled) && !slices.Contains(named, e) {
			named = append(named, e)
		}
	}
	return named
}
