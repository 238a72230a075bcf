package report

import (
	"context"
	"embed"
	"html/template"
	"io"
	"io/fs"
	"strings"

	"github.com/manaproof/manaproof/internal/text"
)

// Index is the page that a report opens with.
const Index = "index.html"

//go:embed templates assets
var embedded embed.FS

// page is what a template is given.
type page struct {
	*site
	Path    string
	Heading string
	Tab     string // the template of the page that the menu marks
	Card    *cardPage
	Viewer  *viewerPage
}

// Root leads from the page to the report's folder.
func (p page) Root() string { return strings.Repeat("../", strings.Count(p.Path, "/")) }

func parseTemplates() (*template.Template, error) {
	return template.New("").Funcs(template.FuncMap{
		"count": text.Count, "lower": strings.ToLower, "join": strings.Join, "percent": percent, "prose": prose,
		"signature": func() string { return signature },
	}).ParseFS(embedded, "templates/*.html")
}

func (s *site) addViewer(ctx context.Context, v *viewerPage) {
	s.draft.add(ctx, v.Page, func(w io.Writer) error {
		return s.templates.ExecuteTemplate(w, "viewer.html", page{site: s, Path: v.Page, Heading: v.Name, Tab: "scenarios", Viewer: v})
	})
}

// addCards adds each card's page. What only that page shows is worked out as it is written, and not kept.
func (s *site) addCards(ctx context.Context) {
	for _, c := range s.Ledger.Cards {
		s.draft.add(ctx, c.Page, func(w io.Writer) error {
			return s.templates.ExecuteTemplate(w, "card.html", page{site: s, Path: c.Page, Heading: c.Name, Tab: "cards", Card: newCardPage(c, s.scenariosOf(c))})
		})
	}
}

// addSummaries adds the pages of the menu.
func (s *site) addSummaries(ctx context.Context) {
	for name, heading := range map[string]string{"index": "Overview", "cards": "Cards", "scenarios": "Scenarios", "rules": "Rules coverage", "golden": "Golden logs"} {
		file := name + ".html"
		s.draft.add(ctx, file, func(w io.Writer) error {
			return s.templates.ExecuteTemplate(w, file, page{site: s, Path: file, Heading: heading, Tab: name})
		})
	}
}

func (s *site) addAssets(ctx context.Context) {
	names, _ := fs.Glob(embedded, "assets/*") // only a bad pattern is an error
	for _, name := range names {
		s.draft.add(ctx, name, func(w io.Writer) error {
			content, err := embedded.ReadFile(name)
			if err == nil {
				_, err = w.Write(append([]byte("/* "+signature+" */\n"), content...))
			}
			return err
		})
	}
}

// percent rounds down, so that only the whole is 100.
func percent(part, whole int) int { return 100 * part / max(whole, 1) }
