package draft

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/text"
)

// Find drafts each named card once, from the extracts at hand; set, if not "", names the one to try first.
// The error covers every name that has no draft.
func Find(a *account.Auditor, names []string, set string) ([]*Draft, error) {
	printed, faults := Printed(a, names, set)
	var drafts []*Draft
	for _, card := range printed {
		if d, err := New(card); err != nil {
			faults = errors.Join(faults, err)
		} else {
			drafts = append(drafts, d)
		}
	}
	return drafts, faults
}

// Printed finds each named card once, as Find does. The error covers every name that no extract has.
func Printed(a *account.Auditor, names []string, set string) (printed []*oracle.Card, faults error) {
	seen := map[string]bool{}
	for _, name := range names {
		card, err := a.Printed(name, set)
		switch {
		case err != nil:
			return nil, err
		case card == nil:
			faults = errors.Join(faults, notPrinted(a, name, set))
		case !seen[card.Name]:
			seen[card.Name], printed = true, append(printed, card)
		}
	}
	return printed, faults
}

func notPrinted(a *account.Auditor, name, set string) error {
	hint := text.DidYouMean(name, a.PrintedNames())
	if hint == "" {
		hint = fmt.Sprintf("Download its set with `manaproof cards fetch %s` and name it with --set, or give --oracle.\n"+
			"For a card of your own, add --invent.", cmp.Or(set, "SET"))
	}
	return fmt.Errorf("no Oracle extract at hand has %q. %s", name, hint)
}

// Missing lists the names of a set that have no block, row or supplied block. For each that is a reprint of another set's
// block, it gives the row that says so instead.
func Missing(a *account.Auditor, name string) (names []string, reprints []syntax.Row, err error) {
	set, err := a.Pool.Set(name)
	if err != nil {
		return nil, nil, err
	}
	books, err := a.Books(set)
	if err != nil {
		return nil, nil, err
	}
	for _, r := range books.Records {
		switch e, ok := a.Pool.FindFor(set, r.Name); {
		case r.Kind != account.Missing:
		case ok && cards.SameName(e.Name, r.Name):
			reprints = append(reprints, syntax.Row{Kind: syntax.LiveElsewhere, Name: r.Name, Detail: e.File})
		default:
			names = append(names, r.Name)
		}
	}
	return names, reprints, nil
}

// WriteReprints adds LIVE-ELSEWHERE rows to a set of a workspace, and returns the file that holds them.
func WriteReprints(a *account.Auditor, workspace, set string, rows []syntax.Row) (string, error) {
	dir, err := new(Draft).Home(a, set)
	if err != nil {
		return "", err
	}
	file := path.Join(cards.Folder, dir, "reprints.cards")
	return file, account.Edit(workspace, file, func(content string) (string, error) {
		if content != "" {
			content = strings.TrimRight(content, "\n") + "\n"
		}
		for _, row := range rows {
			content += row.String() + "\n"
		}
		return content, nil
	})
}

// Home chooses the folder for the card: the set asked for, else a workspace set that lists its name, else the loose set.
// It is never a shipped set that the workspace lacks, since a folder of that name would replace it.
func (d *Draft) Home(a *account.Auditor, asked string) (string, error) {
	if asked == "" {
		for _, set := range a.Pool.Sets {
			if _, listed := a.List(set).Find(d.Name); listed && !set.Builtin {
				return set.Dir, nil
			}
		}
		return cards.LooseSet, nil
	}
	switch set, err := a.Pool.Set(asked); {
	case err == nil && set.IsPrecious():
		return "", fmt.Errorf("%s is a shipped set, and a folder of that name would replace it: choose another --set", set.Name)
	case err == nil:
		return set.Dir, nil
	case atomicfile.Reserved(asked):
		return "", fmt.Errorf("no folder can be named %q on Windows: choose another --set", asked)
	case strings.ToLower(asked) != text.Slug(asked):
		return "", fmt.Errorf("%q is not a name for a set: use letters, digits and hyphens", asked)
	}
	return strings.ToLower(asked), nil
}
