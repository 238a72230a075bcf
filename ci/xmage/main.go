// Xmage plays XMage's card tests, given as scripts, on the engine, and gives each a verdict. docs/xmage.md is its manual.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/resources"
	"github.com/manaproof/manaproof/scenario/narrate"
)

// A result is one script's verdict.
type result struct {
	ID      string  `json:"id"`
	Verdict verdict `json:"verdict"`
	Why     string  `json:"why"`
}

type options struct {
	json, check, update, wanted bool
	only, lists, resources      string
}

func main() {
	var o options
	flag.BoolVar(&o.json, "json", false, "print the verdicts as JSON")
	flag.StringVar(&o.only, "only", "", "play the script with this `id`, and show its events and board")
	flag.BoolVar(&o.check, "check", false, "fail if a script that is listed as passing doesn't pass")
	flag.BoolVar(&o.update, "update", false, "rewrite the list of scripts that pass")
	flag.BoolVar(&o.wanted, "wanted", false, "play nothing, and list what stops the compiler at the cards that the scripts need")
	flag.StringVar(&o.lists, "lists", "ci/xmage", "the `folder` of "+passingFile+" and "+disagreementsFile)
	flag.StringVar(&o.resources, "resources", "", "the `folder` of downloads (default $"+resources.Variable+", or the one that holds FILE's folder)")
	flag.Parse()
	if flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: xmage [flags] FILE")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if err := run(os.Stdout, flag.Arg(0), o); err != nil {
		fmt.Fprintln(os.Stderr, "xmage:", err)
		os.Exit(1)
	}
}

func run(w io.Writer, file string, o options) error {
	if o.only != "" && (o.check || o.update) {
		return errors.New("--check and --update need every script, so they don't go with --only")
	}
	scripts, err := readScripts(file)
	if err != nil {
		return err
	}
	if o.only != "" {
		if scripts = slices.DeleteFunc(scripts, func(s *script) bool { return s.ID != o.only }); len(scripts) == 0 {
			return fmt.Errorf("%s has no script with the id %q", file, o.only)
		}
	}
	printed, err := openExtract(o.resources, file)
	if err != nil {
		return err
	}
	recorded, err := readList(o.lists, disagreementsFile)
	if err != nil {
		return err
	}
	l, story := &library{pool: cards.Builtin(), printed: printed}, io.Discard
	if o.wanted {
		l.listWanted(w, scripts)
		return nil
	}
	if o.only != "" && !o.json {
		story = w
	}
	results := make([]result, len(scripts))
	for i, s := range scripts {
		results[i] = l.try(s, story)
	}
	if o.json {
		err = json.NewEncoder(w).Encode(map[string][]result{"tests": results})
	} else {
		report(w, results, recorded, !o.check && !o.update)
	}
	switch {
	case err != nil:
		return err
	case o.update:
		return writePassing(o.lists, results)
	case o.check:
		return checkPassing(o.lists, results)
	}
	return nil
}

// openExtract reads the Oracle text from the folder of downloads, or else from beside the scripts or the repository.
func openExtract(folder, file string) (*oracle.Extract, error) {
	extract, err := oracle.Open(resources.Find(folder), "all")
	for _, near := range []string{filepath.Join(filepath.Dir(file), ".."), "../shared/resources"} {
		if folder == "" && errors.Is(err, fs.ErrNotExist) {
			if found, nearErr := oracle.Open(resources.Dir(near), "all"); nearErr == nil {
				return found, nil
			}
		}
	}
	return extract, err
}

// try gives a script its verdict, and tells the story of the play that earned it.
func (l *library) try(s *script, story io.Writer) result {
	t, err := l.lay(s)
	if err != nil {
		return result{s.ID, unsupported, err.Error()}
	}
	g := t.search()
	if story != io.Discard && !g.broken {
		var journal engine.Journal
		g = t.play(g.path, &journal)
		fmt.Fprintln(story, narrate.Events(journal.Entries, s.seatNames()))
		fmt.Fprintln(story, narrate.Board(g.s, t.db, s.seatNames()))
	}
	return result{s.ID, g.verdict, g.why}
}

func report(w io.Writer, results []result, recorded map[string]string, each bool) {
	counts, explained := map[verdict]int{}, 0
	for _, r := range results {
		counts[r.Verdict]++
		if reason := recorded[r.ID]; r.Verdict == failed && reason != "" {
			explained++
			r.Why += " (recorded: " + reason + ")"
		}
		if each {
			fmt.Fprintf(w, "%s\t%s\t%s\n", r.Verdict, r.ID, r.Why)
		}
	}
	fmt.Fprintf(w, "%d passed, %d failed (%d recorded, %d not), %d unsupported\n",
		counts[passed], counts[failed], explained, counts[failed]-explained, counts[unsupported])
}
