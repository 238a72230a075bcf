package oracle

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/download"
	"github.com/manaproof/manaproof/internal/resources"
)

// ScryfallURL is the base of Scryfall's API.
const ScryfallURL = "https://api.scryfall.com"

const (
	// searchInterval keeps to Scryfall's limit of two searches a second.
	searchInterval = 500 * time.Millisecond
	// maxPages is 17,500 cards, several times the largest set.
	maxPages = 100
)

// A Fetcher downloads sets from Scryfall's search. The zero value is ready for use.
type Fetcher struct {
	BaseURL  string // ScryfallURL if empty
	Client   download.Client
	Progress func(done, total int) // optional; counts cards
}

type page struct {
	Object   string            `json:"object"`
	Total    int               `json:"total_cards"`
	HasMore  bool              `json:"has_more"`
	NextPage string            `json:"next_page"`
	Warnings []string          `json:"warnings"`
	Data     []json.RawMessage `json:"data"`
}

// Fetch downloads the set with this code and saves it where Open finds it. The old file is replaced only once
// every page has arrived and the whole reads as an extract.
func (f Fetcher) Fetch(ctx context.Context, dir resources.Dir, set string) (*Extract, error) {
	set = strings.ToLower(set)
	if len(set) < 2 || len(set) > 8 || strings.Trim(set, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		return nil, fmt.Errorf("%q is not a set code such as 2ed or kld", set)
	}
	cards, err := f.search(ctx, "set:"+set)
	if err != nil {
		return nil, fmt.Errorf("cannot fetch the set %s: %w", set, err)
	}
	content := fmt.Appendf(nil, "[\n%s\n]\n", bytes.Join(cards, []byte(",\n")))
	extract, err := Read("Scryfall's answer", bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	extract.File = dir.Extract(set)
	if err := atomicfile.WriteFile(extract.File, content); err != nil {
		return nil, err
	}
	return extract, nil
}

func (f Fetcher) search(ctx context.Context, query string) ([][]byte, error) {
	base, err := download.ParseBase(cmp.Or(f.BaseURL, ScryfallURL))
	if err != nil {
		return nil, err
	}
	next := base.JoinPath("cards", "search")
	next.RawQuery = url.Values{"q": {query}, "unique": {"cards"}, "order": {"set"}}.Encode()
	var cards [][]byte
	visited := map[string]bool{}
	for !visited[next.String()] && len(visited) < maxPages {
		visited[next.String()] = true
		p, err := f.page(ctx, next)
		if err != nil {
			return nil, err
		}
		for _, card := range p.Data {
			cards = append(cards, card)
		}
		if f.Progress != nil {
			f.Progress(len(cards), p.Total)
		}
		if !p.HasMore {
			if p.Total != 0 && p.Total != len(cards) {
				return nil, fmt.Errorf("%d cards arrived, but the server counts %d", len(cards), p.Total)
			}
			return cards, nil
		}
		if next, err = next.Parse(p.NextPage); err != nil || p.NextPage == "" || next.Scheme != base.Scheme || next.Host != base.Host {
			return nil, fmt.Errorf("the next page, %q, is not on %s", p.NextPage, base.Host)
		}
		if err := f.Client.Pause(ctx, searchInterval); err != nil {
			return nil, err
		}
	}
	return nil, errors.New("the pages never end")
}

func (f Fetcher) page(ctx context.Context, u *url.URL) (*page, error) {
	body, err := f.Client.Get(ctx, u, "application/json")
	if status, ok := errors.AsType[*download.StatusError](err); ok {
		var explanation envelope
		if json.Unmarshal(status.Body, &explanation) == nil && explanation.Details != "" {
			return nil, fmt.Errorf("%w: %s", err, explanation.Details)
		}
	}
	if err != nil {
		return nil, err
	}
	var p page
	if json.Unmarshal(body, &p) != nil || p.Object != "list" {
		return nil, fmt.Errorf("%s did not answer with a Scryfall list", u.Redacted())
	}
	for _, warning := range p.Warnings {
		f.Client.Warn("Scryfall: " + warning)
	}
	return &p, nil
}
