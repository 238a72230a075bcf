//go:build unix

package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// scales are the two sizes of every input.
var scales = [...]int{1, 10}

// A measurer times one job in a workspace that is generated at this scale.
type measurer func(b *bench, dir string, scale int) (cost, error)

// A job is one row of the wide table.
type job struct {
	name    string
	measure measurer
}

// A workload is one generated workspace, and the jobs that run in it, in order.
type workload struct {
	folder, name string
	short        string                                       // what -only matches, if not the folder
	prepare      func(b *bench, root string, scale int) error // may be nil
	jobs         []job
}

// exits is a command line that must end with this status.
func exits(status int, line string) job {
	return job{"`" + line + "`", func(b *bench, dir string, _ int) (cost, error) {
		return b.run(call{dir: dir, args: strings.Fields(line), status: status})
	}}
}

func succeeds(line string) job { return exits(0, line) }

// scaled is a command line in which # stands for a number that grows with the scale.
func scaled(usual int, line string) job {
	return job{"`" + strings.ReplaceAll(line, "#", "N") + "`", func(b *bench, dir string, scale int) (cost, error) {
		return succeeds(strings.ReplaceAll(line, "#", strconv.Itoa(usual*scale))).measure(b, dir, scale)
	}}
}

// throughAdapter plays the scenarios over the adapter protocol. Its CPU time is that of both ends.
func throughAdapter(b *bench, dir string, _ int) (cost, error) {
	return b.run(call{dir: dir, args: []string{"test", "--engine", "'" + strings.ReplaceAll(b.binary, "'", `'\''`) + "' adapter"}})
}

// goTest runs one test of testdata/library.
func goTest(name string) measurer {
	return func(b *bench, dir string, _ int) (cost, error) {
		return (&bench{binary: b.library}).run(call{dir: dir, args: []string{"-test.run", "^" + name + "$"}})
	}
}

func sized(usual int, what string) string {
	return count(usual*scales[0]) + " and " + count(usual*scales[1]) + " " + what
}

func workloads() []workload {
	test, update := succeeds("test"), succeeds("golden update")
	walls := []string{"--deck", "features/walls.deck"}
	tables := func(scale int) int { return usualTables * scale }
	return []workload{
		{folder: "many", name: sized(usualScenarios, "scenarios"), jobs: []job{
			test, succeeds("test --format pretty"), succeeds("test --format junit"), succeeds("test --format cucumber"),
			succeeds("test features/0.feature:5"), succeeds("steps"), succeeds("init new"),
			succeeds("rules check"), succeeds("rules coverage"), succeeds("ci"), succeeds("report --own"),
		}},
		{folder: "many", short: "embedding", name: "the same, from outside", jobs: []job{
			succeeds("test --emit"), {"`test --engine`", throughAdapter},
			{"`scenario.Test`", goTest("TestFeatures")}, {"`Suite.EachDirect`", goTest("TestDirect")},
		}},
		{folder: "one", name: "the same in one file", jobs: []job{
			test, succeeds("test features/all.feature:5"), succeeds("rules check"), succeeds("report --own"),
		}},
		{folder: "outline", name: "the same as one outline", jobs: []job{test}},
		{folder: "failing", name: "the same, all failing", jobs: []job{exits(1, "test"), exits(1, "test --format junit")}},
		{folder: "pool", name: sized(usualCards, "cards, a fifth with a scenario"), jobs: []job{
			succeeds("--version"), test, succeeds("test fixtures.feature"), succeeds("test naming.feature"), exits(1, "test misspelled.feature"),
			succeeds("cards check generated"), succeeds("cards show " + cardName(0)), exits(2, "cards show "+cardName(0)+"h"),
			exits(1, "promote "+cardName(0)), succeeds("ledger generated"), succeeds("probe --games 100"), succeeds("bench --games 100"), succeeds("report --own"),
		}},
		{folder: "pool", short: "at-once", name: "the same, for what should answer at once", jobs: []job{
			succeeds("steps"), succeeds("schema"), succeeds("completion bash"), succeeds("__complete cards show Xba"), succeeds("test features/0.feature:5"),
		}},
		{folder: "pool", short: "writing", name: "the same, with an extract of as many", jobs: []job{
			succeeds("cards compile --oracle " + extractFile + " --json"), succeeds("cards new Extra" + cardName(0) + " --print --oracle " + extractFile),
			succeeds("cards names extracted --oracle " + extractFile), succeeds("suggest " + cardName(4) + " --questions"), succeeds("export exported"),
		}},
		{folder: "pool", short: "editing", name: "the same, for " + count(keystrokes) + " keystrokes", jobs: []job{
			{"`lsp`, in a feature", edit("features/0.feature", `"Hill`)}, {"`lsp`, in 500 cards", edit("cards/generated/0.cards", "  dam")},
		}},
		{folder: "edited", name: sized(usualEdited, "scenarios in an editor, for "+count(keystrokes)+" keystrokes"), jobs: []job{
			{"`lsp`", edit("features/all.feature", `"Hill`)},
		}},
		{folder: "board", name: sized(usualPermanents, "permanents") + ", a tenth with a continuous effect, for four random turns", jobs: []job{
			update, test, succeeds("test --trace"),
		}},
		{folder: "long", name: sized(usualTurns, "turns"), jobs: []job{
			update, test, {"`play`", play}, succeeds("replay " + savedLog), succeeds("replay " + savedLog + " --to-feature"),
			{"`serve`", serve(2, func(int) int { return 1 }, walls...)},
			succeeds("match --deck features/walls.deck --backend random --out long.mtgr"), succeeds("match check long.mtgr"), succeeds("match show long.mtgr"),
		}},
		{folder: "long", short: "tables", name: sized(usualTables, "tables at once"), jobs: []job{
			{"`serve`", serve(2, tables)}, {"`serve --players 4`", serve(4, tables)},
		}},
		{folder: "long", short: "games", name: sized(usualGames, "games"), jobs: []job{
			scaled(usualGames, "arena --games #"), scaled(usualGames, "arena --games # --players 4 --backend random"), scaled(usualGames, "probe --games # --players 4"),
		}},
		{folder: "goldens", name: sized(usualGoldens, "golden files"), jobs: []job{update, test, succeeds("golden diff")}},
		{folder: "changed", name: "the same, all changed", prepare: outdateGoldens, jobs: []job{
			exits(1, "test"), exits(1, "golden diff"), {"`golden review`", acceptAll},
		}},
	}
}

func outdateGoldens(b *bench, root string, scale int) error {
	_, err := b.run(call{dir: filepath.Join(root, "changed"), args: []string{"golden", "update"}})
	return errors.Join(err, changeGoldens(root, scale))
}

func acceptAll(b *bench, dir string, scale int) (cost, error) {
	return b.run(call{dir: dir, args: []string{"golden", "review"}, input: strings.Repeat("a\n", 4*usualGoldens*scale)})
}

// wide times every job at both scales. The inputs stay if a folder is given.
func (b *bench) wide(w io.Writer, folder string) (err error) {
	if folder == "" {
		folder, err = os.MkdirTemp("", "manaproof-bench")
		defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	} else {
		err = os.Mkdir(folder, 0o755)
	}
	if err != nil {
		return err
	}
	root := func(scale int) string { return filepath.Join(folder, strconv.Itoa(scale)) }
	for _, scale := range scales {
		if err := generate(root(scale), scale); err != nil {
			return err
		}
	}
	printHeader(w, "input", "command", "CPU, small", "CPU, large", "growth", "memory, small", "memory, large")
	var faults []error
	for _, load := range workloads() {
		if !b.only.MatchString(cmp.Or(load.short, load.folder)) {
			continue
		}
		for _, scale := range scales {
			if load.prepare != nil {
				faults = append(faults, load.prepare(b, root(scale), scale))
			}
		}
		label := load.name
		for _, job := range load.jobs {
			small, errSmall := job.measure(b, filepath.Join(root(scales[0]), load.folder), scales[0])
			large, errLarge := job.measure(b, filepath.Join(root(scales[1]), load.folder), scales[1])
			if faults = append(faults, errSmall, errLarge); errSmall == nil && errLarge == nil {
				growth := fmt.Sprintf("×%.1f", large.cpu.Seconds()/small.cpu.Seconds())
				printRow(w, label, job.name, duration(small.cpu), duration(large.cpu), growth, megabytes(small.megabytes), megabytes(large.megabytes))
				label = ""
			}
		}
	}
	return errors.Join(faults...)
}
