package rules

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"html"
	"net/url"
	"path"
	"regexp"
	"strings"

	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/download"
	"github.com/manaproof/manaproof/internal/resources"
	"github.com/manaproof/manaproof/internal/text"
)

// PageURL is Wizards' rules page, which links to the current edition.
const PageURL = "https://magic.wizards.com/en/rules"

// A Fetcher downloads the Comprehensive Rules. The zero value is ready for use.
type Fetcher struct {
	// BaseURL is the rules page, PageURL if empty. A URL without a path is given PageURL's.
	BaseURL string
	Client  download.Client
}

// Fetch downloads the edition that the rules page links to and saves it, byte for byte, where Open finds it.
// The old file is replaced only by one that reads as a whole edition.
func (f Fetcher) Fetch(ctx context.Context, dir resources.Dir) (*Document, error) {
	f.Client.Domain = "wizards.com" // which serves its files from a second host
	link, err := f.findLink(ctx)
	if err != nil {
		return nil, fmt.Errorf("cannot fetch the rules: %w", err)
	}
	body, err := f.Client.Get(ctx, link, "text/plain, */*;q=0.8")
	if err != nil {
		return nil, fmt.Errorf("cannot fetch the rules: %w", err)
	}
	content, err := text.Read(link.Redacted(), bytes.NewReader(body), text.MaxSize)
	if err != nil {
		return nil, err
	}
	d, whole, err := parse(link.Redacted(), content)
	if err != nil {
		return nil, err
	}
	if !whole {
		return nil, fmt.Errorf("%s is cut off: it ends at rule %s, before the glossary", link.Redacted(), d.Rules[len(d.Rules)-1].Number)
	}
	d.File = dir.Rules()
	if err := atomicfile.WriteFile(d.File, body); err != nil {
		return nil, err
	}
	return d, nil
}

// findLink returns the page's link to the rules as text: the latest, going by the date in the name, if it has several.
func (f Fetcher) findLink(ctx context.Context) (*url.URL, error) {
	page, err := download.ParseBase(cmp.Or(f.BaseURL, PageURL))
	if err != nil {
		return nil, err
	}
	if strings.Trim(page.Path, "/") == "" {
		page.Path = "/en/rules"
	}
	body, err := f.Client.Get(ctx, page, "text/html")
	if err != nil {
		return nil, err
	}
	var latest *url.URL
	href := regexp.MustCompile(`(?i)href\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))`)
	for _, m := range href.FindAllStringSubmatch(string(body), -1) {
		link, err := page.Parse(strings.TrimSpace(html.UnescapeString(m[1] + m[2] + m[3])))
		if err != nil {
			continue
		}
		if name := fileName(link); strings.Contains(name, "comprules") && path.Ext(name) == ".txt" && (latest == nil || name > fileName(latest)) {
			latest = link
		}
	}
	if latest == nil {
		return nil, fmt.Errorf("%s has no link to a MagicCompRules .txt file", page.Redacted())
	}
	if !f.Client.MayFollow(page, latest) {
		return nil, fmt.Errorf("%s links to %s, which is on another site or not encrypted", page.Redacted(), latest.Redacted())
	}
	return latest, nil
}

func fileName(u *url.URL) string {
	return strings.NewReplacer(" ", "", "_", "").Replace(strings.ToLower(path.Base(u.Path)))
}
