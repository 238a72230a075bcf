package scenario

import (
	"errors"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/manaproof/manaproof/cards"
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
	offers := make(Offers, len(wanted))
	for _, e := range wanted {
		offers[e] = nil
	}
	sources, named := make([]*source, len(targets)), make([][]*cards.Entry, len(targets))
	var loading errgroup.Group
	loading.SetLimit(runtime.GOMAXPROCS(0))
	for i, t := range targets {
		loading.Go(func() error {
			named[i] = wanted // a file that can't even be opened may be about any card
			if content, err := w.ReadFile(t.path); err == nil {
				named[i] = offers.namedIn(pool, content)
			}
			if len(named[i]) > 0 {
				sources[i] = w.readFeature(t)
			}
			return nil
		})
	}
	_ = loading.Wait() // a file's faults are in its source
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
			s.offer(offers, &Case{Scenario: sc, Feature: src.file, source: src}, offers.provedBy(pool, sc))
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

// with adds the card of this name to a list, if it is wanted and not there yet.
func (o Offers) with(list []*cards.Entry, pool *cards.Pool, name string) []*cards.Entry {
	e := pool.Locate(name)
	if _, wanted := o[e]; wanted && !slices.Contains(list, e) {
		return append(list, e)
	}
	return list
}

func (o Offers) provedBy(pool *cards.Pool, sc *feature.Scenario) (proved []*cards.Entry) {
	for _, slug := range sc.Proves {
		proved = o.with(proved, pool, slug.Value)
	}
	return proved
}

var provesTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)@proves:([^\s@]+)`) })

// namedIn lists the wanted cards that a feature's text may prove, without parsing it.
func (o Offers) namedIn(pool *cards.Pool, content string) (named []*cards.Entry) {
	outlined := false
	for line := range strings.Lines(content) {
		if !strings.Contains(line, "@") {
			continue
		}
		for _, tag := range provesTag().FindAllStringSubmatch(text.Plain(line), -1) {
			named, outlined = o.with(named, pool, tag[1]), outlined || strings.Contains(tag[1], "<")
		}
	}
	if !outlined {
		return named
	}
	// A row may give the whole name, or only the part that differs.
	words := map[string]bool{}
	for word := range strings.SplitSeq(text.Slug(content), "-") {
		words[word] = true
	}
	for e := range o {
		spelled := func(name string) bool {
			return !slices.ContainsFunc(strings.Split(text.Slug(name), "-"), func(word string) bool { return !words[word] })
		}
		if slices.ContainsFunc(e.Names(), spelled) && !slices.Contains(named, e) {
			named = append(named, e)
		}
	}
	return named
}
