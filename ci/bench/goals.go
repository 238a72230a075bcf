//go:build unix

package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A figure is one measurement beside its goal.
type figure struct {
	work, measured, goal string
	met                  bool
	note                 string
}

// A pace is the machine's speed, where that of the reference machine is 1.
type pace float64

func (p pace) rate(work string, measured, goal float64, note string) figure {
	goal *= float64(p)
	return figure{work, rounded(measured) + " a second", rounded(goal), measured >= goal, note}
}

func (p pace) time(work string, measured, goal time.Duration, note string) figure {
	goal = time.Duration(float64(goal) / float64(p))
	return figure{work, duration(measured), duration(goal), measured <= goal, note}
}

// goals measures each goal in the checkout that is the current folder, with the yardstick just before it.
func (b *bench) goals(w io.Writer) error {
	printHeader(w, "work", "measured", "scaled goal", "met", "yardstick", "notes, for seed "+b.seedFlag())
	for _, goal := range []struct {
		name    string
		measure func(pace) ([]figure, error)
	}{
		{"bolt", b.games("`bolt` on both sides", 30_000, 60_000, "--deck", "bolt")},
		{"creatures", b.games("`red-green` against `white-blue`", 8_000, 15_000, "--deck", "red-green", "--deck", "white-blue")},
		{"pool", b.games("decks from the written cards", 1_500, 8_000)},
		{"commander", b.games("Commander for four", 150, 500, "--players", "4", "--commander")},
		{"probe", b.probe},
		{"suite", b.suite},
		{"ledger", b.proofs},
	} {
		if !b.only.MatchString(goal.name) {
			continue
		}
		y := yardstick()
		figures, err := goal.measure(pace(y / referenceYardstick))
		if err != nil {
			return err
		}
		for _, f := range figures {
			printRow(w, f.work, f.measured, f.goal, map[bool]string{true: "yes", false: "**no**"}[f.met], rounded(y), f.note)
		}
	}
	return nil
}

func (b *bench) seedFlag() string { return strconv.FormatUint(b.seed, 10) }

func (b *bench) games(work string, goal float64, games int, flags ...string) func(pace) ([]figure, error) {
	args := append([]string{"bench", "--seed", b.seedFlag(), "--games", strconv.Itoa(games)}, flags...)
	return func(p pace) ([]figure, error) {
		speed, _, err := runJSON[struct {
			Rate      float64 `json:"games_per_second"`
			Decisions float64 `json:"decisions_per_game"`
			Turns     float64 `json:"turns_per_game"`
			Clone     float64 `json:"clone_ns"`
			Slowest   float64 `json:"slowest_seconds"`
			Signature string  `json:"signature"`
		}](b, args...)
		note := fmt.Sprintf("%s games of %.1f turns and %.0f decisions, the slowest in %s; signature `%s`", count(games), speed.Turns, speed.Decisions,
			duration(time.Duration(speed.Slowest*float64(time.Second))), speed.Signature)
		figures := []figure{p.rate("games, "+work, speed.Rate, goal, note)}
		if len(flags) == 0 {
			figures = append(figures, p.time("cloning a game", time.Duration(speed.Clone), 200*time.Nanosecond, "halfway through a game on the written cards"))
		}
		return figures, err
	}
}

func (b *bench) probe(p pace) ([]figure, error) {
	result, spent, err := runJSON[struct{ Games int }](b, "probe", "--seed", b.seedFlag(), "--games", "2000", "--jobs", "1", "--refute", "0")
	return []figure{p.rate("games in `probe`, for each core", float64(result.Games)/spent.cpu.Seconds(), 300, count(result.Games)+" games")}, err
}

func (b *bench) suite(p pace) ([]figure, error) {
	var out bytes.Buffer
	spent, err := b.typical(slices.Repeat([]call{{args: []string{"test"}, output: &out}}, 5)...)
	if err != nil {
		return nil, err
	}
	summary := regexp.MustCompile(`(?m)^(\d+) scenarios \(`).FindStringSubmatch(out.String())
	if summary == nil {
		return nil, errors.New("test prints no summary")
	}
	scenarios, err := strconv.Atoi(summary[1])
	const memoryGoal = 300
	return []figure{
		p.rate("the whole suite on godog", float64(scenarios)/spent.clock.Seconds(), 8_000,
			fmt.Sprintf("%s scenarios in %s; %s of CPU", count(scenarios), duration(spent.clock), duration(spent.cpu))),
		{"its peak memory", megabytes(spent.megabytes), megabytes(memoryGoal), spent.megabytes <= memoryGoal, "not scaled"},
	}, err
}

// sampled is how many cards and scenarios are timed alone.
const sampled = 41

type ledgerRow struct {
	Name      string
	Scenarios []string
}

// proofs times the ledger, and then some of the cards and scenarios that it lists.
func (b *bench) proofs(p pace) ([]figure, error) {
	ledger, _, err := runJSON[struct {
		Cards []ledgerRow
		Total struct{ Mutants int }
	}](b, "ledger")
	if err != nil {
		return nil, err
	}
	proved := slices.DeleteFunc(ledger.Cards, func(row ledgerRow) bool { return len(row.Scenarios) == 0 })
	if len(proved) == 0 {
		return nil, errors.New("the ledger lists no scenario")
	}
	var tests, promotions []call
	random := rand.New(rand.NewPCG(b.seed, 0))
	for range sampled {
		row := proved[random.IntN(len(proved))]
		tests = append(tests, call{args: []string{"test", row.Scenarios[random.IntN(len(row.Scenarios))]}})
		promotions = append(promotions, call{args: []string{"promote", row.Name}})
	}
	scenario, errScenario := b.typical(tests...)
	all, errAll := b.typical(slices.Repeat([]call{{args: []string{"ledger"}}}, 3)...)
	card, errCard := b.typical(promotions...)
	note := func(what string, spent cost) string {
		return strings.Join([]string{what, duration(spent.cpu) + " of CPU", megabytes(spent.megabytes)}, "; ")
	}
	return []figure{
		p.time("one scenario, from a cold process", scenario.clock, 20*time.Millisecond, note("median of "+count(sampled), scenario)),
		p.time("every card against every mutant", all.clock, 5*time.Second, note(count(len(proved))+" cards, "+count(ledger.Total.Mutants)+" mutants", all)),
		p.time("one card against its mutants", card.clock, 50*time.Millisecond, note("median of "+count(sampled), card)),
	}, errors.Join(errScenario, errAll, errCard)
}
