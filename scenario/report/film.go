package report

import (
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/narrate"
	"github.com/manaproof/manaproof/scenario/play"
)

// A film is a scenario's game: a frame for each Given step that compiles, and for each step that was played.
type film struct {
	frames []frame
	played bool // on our own engine, since another's boards are only told in a failure's notes
}

type frame struct {
	step   int
	board  *board[piece]
	events []string
}

// sketch films the Given steps of a case, which is all there is of one that doesn't compile or has panicked.
func sketch(env *play.Env, c *scenario.Case) (f *film) {
	f = &film{}
	defer func() { _ = recover() }() // see follow
	play.Sketches(env, &c.Scenario.Scenario, func(s *play.Sketch) {
		f.frames = append(f.frames, frame{step: s.Step, board: painter{narrator: narrate.New(s.Names), players: s.Names, s: s.State, db: s.DB, aliases: s.Aliases}.board()})
	})
	return f
}

// A camera adds a game to a film as it is played.
type camera struct {
	*film
	steps   []play.Step
	painter painter
	told    int // entries of the journal
	broken  bool
}

// follow adds the frame of a step.
func (c *camera) follow(run *play.Run, shot *play.Snapshot) {
	if c.broken {
		return
	}
	// A state that a failure left half changed ends the film, and not the report.
	defer func() { c.broken = recover() != nil }()
	if !c.played {
		c.open(run)
	}
	p := &c.painter
	events := p.narrator.Lines(run.Journal()[c.told:shot.Events])
	p.s, p.aliases, p.past = shot.State, shot.Aliases, run.Journal()[:shot.Events]
	b := p.board()
	c.told, b.Question, b.Options = shot.Events, shot.Question, shot.Options
	if req := shot.State.Pending(); req != nil {
		b.Asked, b.More = int(req.Decider)+1, len(req.Options)-len(shot.Options)
	}
	c.frames = append(c.frames, frame{shot.Step, b, events})
}

func (c *camera) open(run *play.Run) {
	c.played = true
	c.painter = painter{narrator: narrate.New(run.Names()), players: run.Names(), s: run.Initial(), db: run.DB()}
	c.painter.narrator.Meet(c.painter.s, c.painter.db)
	// A new game has no position so far: its decks are dealt at once.
	for i := len(c.frames); c.steps[i].Kind == lang.Given; i++ {
		c.frames = append(c.frames, frame{step: i, board: c.painter.board()})
	}
}
