package report

import (
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/scenario/goldenlog"
)

// pageNames holds the paths that pages have taken.
type pageNames map[string]bool

// take returns a path in the folder that no other page has, and that is safe on every system whatever the title.
func (taken pageNames) take(folder, title string) string {
	stem := folder + "/" + strings.TrimSuffix(goldenlog.FileName(title), goldenlog.Suffix)
	name := stem + ".html"
	for n := 2; taken[name]; n++ {
		name = stem + "-" + strconv.Itoa(n) + ".html"
	}
	taken[name] = true
	return name
}

// link is a place in a page. The two parts stay apart, since a template would escape a # between them.
type link struct {
	Page string
	Line int
}
