package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/probe"
	"github.com/manaproof/manaproof/scenario/transcribe"
)

func init() { register(newProbe) }

type probeCommand struct {
	*app
	options               probe.Options
	decks, sets, cards    []string
	shard, out            string
	game, refute          int
	json, coverage        bool
	own, untested, record bool
	compiled              bool
	quiet                 bool // another command shows the progress
}

func newProbe(a *app) *cobra.Command {
	p := &probeCommand{app: a}
	cmd := &cobra.Command{
		Use:   "probe",
		Short: "Play random games and check the engine's invariants",
		Long: "Play random games, and check that nothing panics, hangs, leaks or goes out of step.\n" +
			"A failure is saved as a log and shrunk to a scenario. The status is 0 if no game fails, and 1 if one does.",
		Example: "  manaproof probe --games 10000 --seed 7\n  manaproof probe --deck red-green --deck mine.txt\n" +
			"  manaproof probe --card 'Shivan Dragon' --coverage\n  manaproof probe --players 4 --commander",
		RunE: p.runE,
	}
	flags := cmd.Flags()
	flags.IntVar(&p.options.Games, "games", 1000, "play `N` games")
	flags.Uint64Var(&p.options.Seed, "seed", 1, "draw the games from seed `S`")
	flags.IntVar(&p.game, "game", 0, "play only game number `N` of the seed")
	flags.StringArrayVar(&p.decks, "deck", nil, "play this deck `FILE` or shipped deck; one plays itself (default decks built from the written cards)")
	seatingFlags(cmd, &p.options.Players, &p.options.Commander)
	flags.StringSliceVar(&p.sets, "sets", nil, "build decks from this `LIST` of sets, such as 2ed,kld")
	compiledFlag(cmd, &p.compiled)
	flags.StringArrayVar(&p.cards, "card", nil, "build decks around `CARD`")
	flags.BoolVar(&p.options.Staged, "staged", false, "play short games from positions that are built for each ability in turn")
	flags.IntVarP(&p.options.Jobs, "jobs", "j", 0, "play `N` games at once (default one for each core)")
	flags.StringVar(&p.shard, "shard", "", "only part `I/N` of the games, counting from 1")
	flags.StringVar(&p.out, "out", "probe-failures", "write logs and scenarios into `DIR`")
	flags.BoolVar(&p.coverage, "coverage", false, "list every card and ability that never ran, not just the first few")
	flags.BoolVar(&p.options.Reference, "reference", false, "compare with the engine's reference mode at every Request (default a sample)")
	flags.BoolVar(&p.json, "json", false, "print JSON")
	flags.BoolVar(&p.own, "own", false, "build decks around the workspace's own cards")
	flags.BoolVar(&p.untested, "untested", false, "build decks around the UNTESTED cards")
	flags.BoolVar(&p.record, "record", false, "as --untested, and write an UNPROVEN row for each that ran")
	flags.IntVar(&p.refute, "refute", 0, "play `N` games against each EQUIVALENT note (default a tenth of --games, shared among the notes)")
	cmd.MarkFlagsMutuallyExclusive("deck", "sets", "compiled")
	cmd.MarkFlagsMutuallyExclusive("deck", "card", "own", "untested")
	cmd.MarkFlagsMutuallyExclusive("deck", "card", "own", "record")
	cmd.MarkFlagsMutuallyExclusive("staged", "deck")
	cmd.MarkFlagsMutuallyExclusive("staged", "commander")
	cmd.MarkFlagsMutuallyExclusive("game", "games")
	cmd.MarkFlagsMutuallyExclusive("game", "shard")
	cobra.CheckErr(errors.Join(cmd.RegisterFlagCompletionFunc("deck", completeDecks), cmd.RegisterFlagCompletionFunc("card", a.completeCard)))
	return cmd
}

func (p *probeCommand) runE(cmd *cobra.Command, _ []string) (err error) {
	if p.options.Shard, p.options.Shards, err = parseShard(p.shard); err != nil {
		return err
	}
	switch {
	case p.options.Games < 1 || cmd.Flags().Changed("game") && p.game < 1:
		return usagef("--games and --game must be at least 1")
	case p.options.Jobs < 0 || p.refute < 0:
		return usagef("--jobs and --refute cannot be negative")
	case p.options.Games < p.options.Shard:
		return usagef("shard %s of %s has none", p.shard, text.Count(p.options.Games, "game"))
	case p.game > 0:
		p.options.First, p.options.Games = p.game, 1
	}
	env, err := p.gameEnv()
	if err != nil {
		return err
	}
	if env, err = p.selectCards(cmd.Context(), env); err != nil {
		return err
	}
	if !cmd.Flags().Changed("refute") && p.game == 0 && len(p.decks) == 0 {
		p.refute = byDefault
	}
	result, err := p.play(cmd.Context(), env)
	if result == nil {
		return err
	}
	if p.record && err == nil {
		result.Recorded, err = p.recordRows(env, result)
	}
	if p.json {
		err = errors.Join(err, writeIndented(p.stdout, result))
	} else {
		result.print(p.stdout, p.coverage)
	}
	if err == nil && result.Failures > 0 {
		return errFailed
	}
	return err
}

// selectCards sets the decks, or the cards that decks are built from and around, and returns the Env that has them.
func (p *probeCommand) selectCards(ctx context.Context, env *gamelog.Env) (_ *gamelog.Env, err error) {
	if len(p.decks) > 0 {
		env, p.options.Decks, err = env.Written().OpenDecksFor(p.options.Commander, p.decks...)
		return env, err
	}
	sets := env.Pool.Sets
	if len(p.sets) > 0 {
		sets = make([]*cards.Set, len(p.sets))
		for i, name := range p.sets {
			if sets[i], err = env.Pool.Set(strings.TrimSpace(name)); err != nil {
				return nil, usageError{err}
			}
		}
	}
	var focus []*cards.Entry
	var named []*def.Card
	switch {
	case p.untested || p.record:
		focus, err = p.untestedCards(ctx, env, sets)
	case p.own:
		focus = slices.DeleteFunc(entriesOf(sets), func(e *cards.Entry) bool { return e.Set.Builtin })
	}
	dealt := focus
	if len(p.sets) > 0 && err == nil {
		dealt, err = p.listedEntries(env.Pool, sets)
	}
	for _, e := range dealt {
		if e.Card != nil {
			named = append(named, e.Card)
		}
	}
	for _, name := range p.cards {
		e, err := env.Pool.Lookup(name)
		if err != nil {
			return nil, err
		}
		focus, named = append(focus, e), append(named, e.Card)
	}
	env = dealingEnv(env, p.compiled).Written(append(named, env.Pool.MeldResults(named...)...)...)
	if len(p.sets) > 0 {
		p.options.Cards = probe.CardsOf(env, dealt)
	}
	if p.untested || p.record || p.own || len(p.cards) > 0 {
		p.options.Focus = probe.CardsOf(env, focus)
	}
	return env, err
}

// listedEntries is the blocks of all the cards of some sets, whether a set has them itself or only lists them.
func (p *probeCommand) listedEntries(pool *cards.Pool, sets []*cards.Set) (entries []*cards.Entry, err error) {
	auditor := &account.Auditor{Pool: pool, Resources: p.resources()}
	for _, set := range sets {
		books, err := auditor.Books(set)
		if err != nil {
			return nil, err
		}
		for _, r := range books.Records {
			if r.Entry != nil {
				entries = append(entries, r.Entry)
			}
		}
	}
	return entries, nil
}

func entriesOf(sets []*cards.Set) (entries []*cards.Entry) {
	for _, set := range sets {
		entries = append(entries, set.Entries()...)
	}
	return entries
}

// play runs the probe and saves its failures. After an interruption there is a result as well as an error.
func (p *probeCommand) play(ctx context.Context, env *gamelog.Env) (*probeResult, error) {
	if (p.untested || p.record) && len(p.options.Focus) == 0 {
		p.warnf("no card is UNTESTED, so no game is played")
		return newProbeResult(new(probe.Report), p.options.Seed), nil
	}
	relaxCollector()
	if !p.quiet {
		bar := p.progress("games", 0)
		defer bar.finish()
		p.options.Progress = bar.set
	}
	report, err := probe.Run(ctx, env, p.options)
	if report == nil {
		return nil, err
	}
	result := newProbeResult(report, p.options.Seed)
	for _, group := range report.Groups() {
		for i, f := range group {
			found := probeFailure{Game: f.Game, Kind: f.Kind.String(), Detail: f.Detail, Trace: f.Trace, Command: p.again(f.Game), first: i == 0, group: len(group)}
			if i < savedOfAKind && p.out != "" {
				err = errors.Join(err, p.save(ctx, env, f, &found))
			}
			result.Failed = append(result.Failed, found)
		}
	}
	if err == nil && p.refute != 0 {
		err = p.tryNotes(ctx, env, result)
	}
	return result, err
}

// generatedKind is a scenario that its author has not yet made their own by removing the tag.
var generatedKind = atomicfile.Kind{Name: "@generated scenario", Start: `Feature: .*\s+@generated\b`}

func (p *probeCommand) save(ctx context.Context, env *gamelog.Env, f *probe.Failure, found *probeFailure) error {
	base := filepath.Join(p.out, fmt.Sprintf("%s-seed-%d-game-%d", f.Kind, p.options.Seed, f.Game))
	log, start := f.Log()
	if start == nil { // a log can't hold a position
		if err := log.Save(base + ".log"); err != nil {
			return err
		}
		found.Log = base + ".log"
	}
	if f.Stuck {
		return nil
	}
	var shrunk *transcribe.Feature
	err := invariant.Guard(func() (err error) {
		shrunk, err = transcribe.New(env, p.options.Engine).ShrinkFrom(ctx, log, start)
		return err
	})
	if err != nil {
		p.warnf("game %d has no scenario: %v", f.Game, err)
		return nil
	}
	found.Feature = base + ".feature"
	return generatedKind.WriteFile(found.Feature, []byte(shrunk.Text))
}

// again is the command that plays one game of this run.
func (p *probeCommand) again(game int) string {
	command := p.command(fmt.Sprintf("--game %d", game), p.cards)
	if p.own {
		command += " --own"
	} else if p.untested || p.record {
		command += " --untested"
	}
	return command
}

func (p *probeCommand) command(flags string, cardNames []string) string {
	words := []string{rootName}
	add := func(flag string, values ...string) {
		for _, value := range values {
			if value != "" {
				words = append(words, flag, scenario.ShellWord(value))
			}
		}
	}
	add("-C", p.dir)
	words = append(words, fmt.Sprintf("probe --seed %d %s", p.options.Seed, flags))
	if p.options.Players > gamelog.LeastPlayers {
		add("--players", strconv.Itoa(p.options.Players))
	}
	if p.options.Commander {
		words = append(words, "--commander")
	}
	if p.options.Staged {
		words = append(words, "--staged")
	}
	if p.compiled {
		words = append(words, "--compiled")
	}
	if p.options.Reference {
		words = append(words, "--reference")
	}
	add("--deck", p.decks...)
	add("--sets", strings.Join(p.sets, ","))
	add("--card", cardNames...)
	return strings.Join(words, " ")
}
