// Package model has players that ask a model, through an OpenAI-compatible server or TypeSafe's Choice primitive.
// A model gets the seat's view and the listed options, and can only pick among them.
package model

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/drivers/bot"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// MaxOptions is the most options in one question: TypeSafe's limit, and well within OpenAI's for an enum.
const MaxOptions = 255

// mostTries is how often a question is put to a model that answers with no listed option.
const mostTries = 3

// A question has options that are labelled by their numbers, from 1.
type question struct {
	state, instructions string
	options             []string
}

func (q *question) labels() []string {
	labels := make([]string, len(q.options))
	for i := range labels {
		labels[i] = strconv.Itoa(i + 1)
	}
	return labels
}

// Player asks a model. Goroutines may share it.
type Player struct {
	// ask returns the label that the model gives, which may be anything.
	ask func(ctx context.Context, q *question) (string, error)
}

// ErrNoOption is the error for a model that keeps answering with something that is not listed.
var ErrNoOption = errors.New("the model does not pick a listed option")

// Choose asks for one option at a time. It never answers in the model's place: a failure is an error.
func (p *Player) Choose(ctx context.Context, d bot.Decision) (engine.Choice, error) {
	const enough = -1
	req, state, choice := d.View.Request, protocol.State(d.View), engine.Choice{}
	for len(choice) < req.Max {
		var offered []int
		var texts []string
		if len(choice) >= req.Min {
			offered, texts = []int{enough}, []string{"pick nothing more"}
		}
		for i, o := range req.Options {
			if !slices.Contains(choice, i) {
				offered, texts = append(offered, i), append(texts, o.Text)
			}
		}
		i, err := p.pick(ctx, question{state, instructions(d.View, choice), texts})
		if err != nil || offered[i] == enough {
			return choice, err
		}
		choice = append(choice, offered[i])
	}
	return choice, nil
}

func instructions(view *engine.PlayerView, picked engine.Choice) string {
	req := view.Request
	var b strings.Builder
	fmt.Fprintf(&b, "You are %s in a game of Magic: The Gathering, and the state is all that you can see. The decision is: %s.", gamelog.Seat(view.Viewer), req.Reason)
	add := func(when bool, format string, args ...any) {
		if when {
			fmt.Fprintf(&b, " "+format, args...)
		}
	}
	multiplayer := len(view.Players) > gamelog.LeastPlayers
	add(multiplayer, "There are %d players, each for themselves, and the last one left wins.", len(view.Players))
	add(view.Commander, "It is a Commander game: each COMMANDER line has a commander's casts from the command zone and its combat damage to each player.")
	add(req.Player != view.Viewer && multiplayer, "You are making it for %s.", gamelog.Seat(req.Player))
	add(req.Player != view.Viewer && !multiplayer, "You are making it for your opponent.")
	add(req.Source.Kind != engine.KindNone, "It is for %s.", req.Source)
	add(req.Form == engine.Series, "This is pick %d of a series.", req.Piece+1)
	add(req.Form == engine.Shares, "Say how much of %d goes to %s.", req.Total, req.Subject)
	add(req.Max > 1, "Pick from %d to %d options, one at a time.", req.Min, req.Max)
	for _, i := range picked {
		add(true, "You have picked %s.", req.Options[i].Text)
	}
	return b.String() + " Which option is the most likely to win you the game?"
}

// pick asks a question of any size. Too many options are asked in heats, and then the heats' winners.
func (p *Player) pick(ctx context.Context, q question) (int, error) {
	if len(q.options) == 1 {
		return 0, nil
	}
	if len(q.options) > MaxOptions {
		var winners []int
		final := question{state: q.state, instructions: q.instructions}
		for heat := range slices.Chunk(q.options, MaxOptions) {
			i, err := p.pick(ctx, question{q.state, q.instructions, heat})
			if err != nil {
				return 0, err
			}
			winners, final.options = append(winners, len(winners)*MaxOptions+i), append(final.options, heat[i])
		}
		i, err := p.pick(ctx, final)
		return winners[i], err
	}
	for range mostTries {
		label, err := p.ask(ctx, &q)
		if i := slices.Index(q.labels(), label); err != nil || i >= 0 {
			return max(i, 0), err
		}
	}
	return 0, fmt.Errorf("%w, in %d tries", ErrNoOption, mostTries)
}
