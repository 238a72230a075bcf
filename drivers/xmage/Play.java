package manaproof.xmage;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mage.cards.Card;
import mage.cards.decks.Deck;
import mage.constants.MultiplayerAttackOption;
import mage.constants.PhaseStep;
import mage.constants.RangeOfInfluence;
import mage.constants.WatcherScope;
import mage.game.CommanderFreeForAll;
import mage.game.FreeForAll;
import mage.game.Game;
import mage.game.GameImpl;
import mage.game.GameOptions;
import mage.game.events.GameEvent;
import mage.game.events.TableEvent;
import mage.game.mulligan.MulliganType;
import mage.game.turn.TurnMod;
import mage.players.Player;
import mage.util.RandomUtil;
import mage.watchers.Watcher;

/** One game of one scenario. XMage calls the players, and they come here for the next step. */
final class Play {
    /** The game under way. XMage copies its players and watchers, so they can't hold it. */
    static Play current;

    private static final int MOST_PRIORITIES = 5000, MOST_CALLS = 5000, MOST_TURNS = 20, LOG_LINES = 12;
    private static final Map<PhaseStep, String> STEP_NAMES = Map.of(PhaseStep.BEGIN_COMBAT, "beginning of combat",
            PhaseStep.FIRST_COMBAT_DAMAGE, "first-strike damage", PhaseStep.END_COMBAT, "end of combat", PhaseStep.END_TURN, "end");

    final Wire.Scenario scenario;
    final Guesses guesses;
    final GameImpl game;
    final Things things;
    final Observer observer;
    final Script script = new Script(this);
    final Combat combat = new Combat(this);
    final Choices choices = new Choices(this);
    final Payment payment = new Payment(this);

    /** The index of the next step, and that of the one which is under way. */
    int next, running;
    /** Whether the trial that this game is played for has begun. */
    boolean trying;
    boolean placed, placing;
    /** The cast or activation under way, or null. */
    Action action;
    /** The step that the game is playing on for, or null. */
    Wire.Step goal;

    private final int trial;
    private final Wire.Reply reply = new Wire.Reply();
    private final List<String> log = new ArrayList<>();
    private Stop stop;
    private int priorities, calls, goalTurn, goalStepNumber;
    private boolean allPassed;

    /** With the index of a try, the game is played only to take its action. */
    Play(Wire.Scenario scenario, Guesses guesses, int trial) {
        this.scenario = scenario;
        this.guesses = guesses;
        this.trial = trial;
        var mulligan = MulliganType.GAME_DEFAULT.getMulligan(0);
        game = scenario.position.commander ? new CommanderFreeForAll(MultiplayerAttackOption.MULTIPLE, RangeOfInfluence.ALL, mulligan, 40, 7)
                : new FreeForAll(MultiplayerAttackOption.MULTIPLE, RangeOfInfluence.ALL, mulligan, 20, 7);
        things = new Things(game, scenario.position.objects.size());
        observer = new Observer(this);
    }

    static String stepName(PhaseStep step) {
        return step == null ? "untap" : STEP_NAMES.getOrDefault(step, step.name().toLowerCase(java.util.Locale.ROOT).replace('_', ' '));
    }

    Player player(String name) {
        return game.getPlayers().values().stream().filter(p -> p.getName().equals(name)).findFirst().orElseThrow();
    }

    Wire.Reply run() {
        current = this;
        reply.id = scenario.id;
        try {
            try {
                start();
                afterTheEnd();
            } catch (RuntimeException | StackOverflowError e) {
                throw broken(e);
            }
        } catch (Stop thrown) {
            stop(thrown.kind, thrown.getMessage());
        }
        return reply;
    }

    private Stop broken(Throwable e) {
        StackTraceElement[] trace = e.getStackTrace();
        boolean database = Stream.of(trace).anyMatch(frame -> frame.getClassName().contains(".repository."));
        return database ? stop("unsupported", "this needs XMage's card database") : stop("error", e + (trace.length > 0 ? " at " + trace[0] : ""));
    }

    /** Plays an empty game from the start of the position's turn. */
    private void start() {
        Wire.Board position = scenario.position;
        RandomUtil.setSeed(1);
        Catalog.offerNames(script.wordsFor("name"));
        GameOptions options = new GameOptions();
        options.testMode = true;
        options.skipInitShuffling = true;
        options.rollbackTurnsAllowed = false;
        game.setGameOptions(options);
        for (int seat = position.players.size() - 1; seat >= 0; seat--) { // XMage takes turns from the last that was added to the first
            game.addPlayer(new Seat(position.players.get(seat).name), new Deck());
        }
        Player active = player(position.active);
        if (position.step.equals("draw")) {
            Card spare = Catalog.card(Catalog.FILLER);
            game.loadCards(Set.of(spare), active.getId());
            active.getLibrary().putOnTop(spare, game);
        } else if (!Set.of("untap", "upkeep").contains(position.step) || position.turn == 1 && position.players.size() == 2) {
            game.getState().getTurnMods().add(new TurnMod(active.getId()).withSkipStep(PhaseStep.DRAW));
        }
        game.addTableEventListener(this::hear);
        game.getState().addWatcher(new Lookout());
        game.getState().setTurnNum(position.turn);
        game.setStartingPlayerId(active.getId());
        game.start(active.getId());
    }

    private void hear(TableEvent event) {
        if (event.getEventType() == TableEvent.EventType.ERROR) {
            throw broken(event.getException());
        }
        if (event.getEventType() == TableEvent.EventType.INFO && placed && trial < 0) {
            log.add(event.getMessage());
        }
    }

    /** Records the ending, unless there is one, and returns what to throw. */
    Stop stop(String kind, String why) {
        if (stop == null) {
            stop = new Stop(kind, why);
            if (kind.equals("unscripted") && script.unused() != null) {
                running = 0; // no board can be trusted, since any may have needed the answer
            }
            Wire.Ending ending = reply.ending = new Wire.Ending();
            ending.kind = kind;
            ending.why = why;
            ending.step = running;
            reply.checkpoints.removeIf(point -> !kind.equals("finished") && point.step >= running);
            if (placed && trial < 0 && !kind.equals("finished") && !kind.equals("error")) {
                ending.board = observer.board(new Wire.Question(scenario.position.active, "priority"));
                ending.log = log.subList(Math.max(log.size() - LOG_LINES, 0), log.size()).stream().map(line -> line.replaceAll("<[^>]*>| \\[\\w{3}]", "")).toList();
            }
        }
        return stop;
    }

    Stop refuse(String why) {
        return stop("refused", "XMage refuses: " + why);
    }

    /** XMage goes on calling back while a Stop passes through its finally blocks. */
    void alive() {
        if (++calls > MOST_CALLS) {
            stop("error", "the game goes on without end");
        }
        if (stop != null) {
            throw stop;
        }
    }

    /** Ends a trial whose action has been taken. */
    void taken() {
        if (trying) {
            throw choices.leftOver == null ? stop(Stop.ALLOWED, null) : refuse("it takes fewer than the answer gives");
        }
    }

    /** The next step, with the action in place of the try that this game is for, or null after the last. */
    Wire.Step peek() {
        while (script.takenEarly(next)) {
            next++;
        }
        return next == scenario.steps.size() ? null : next == trial ? scenario.steps.get(next).action : scenario.steps.get(next);
    }

    /** Makes the next step the one that is under way. */
    Wire.Step take() {
        Wire.Step step = peek();
        trying |= next == trial;
        running = next++;
        return step;
    }

    /** Takes the checkpoints that come next, as long as they are wanted. A null question is the end of the game. */
    void checkpoints(Wire.Question question, Predicate<Wire.Step> wanted) {
        for (Wire.Step step = peek(); step != null && step.is("observe", "try") && wanted.test(step); step = peek()) {
            Set<UUID> bound = new HashSet<>();
            for (Wire.Alias alias : step.bind) {
                things.among(alias.object, things.all()).stream().filter(bound::add).findFirst().ifPresent(uuid -> things.aliases.put(alias.alias, things.id(uuid)));
            }
            if (trial < 0) {
                Wire.Checkpoint point = new Wire.Checkpoint();
                point.step = next;
                point.board = observer.board(question);
                reply.checkpoints.add(point);
            }
            next++;
        }
    }

    Stop finish() {
        running = scenario.steps.size();
        String unused = script.unused();
        return unused == null ? stop("finished", null) : stop("unscripted", unused);
    }

    private void afterTheEnd() {
        alive();
        checkpoints(null, step -> true);
        if (peek() == null) {
            throw finish();
        }
        throw take().is("answer") ? stop("unscripted", "the game is over") : refuse("the game is over");
    }

    private void place() {
        placing = true;
        new Position(this).place();
        placing = false;
        placed = true;
    }

    /** Does one thing with a player's priority. */
    void priority(Player player) {
        alive();
        calls = 0;
        if (++priorities > MOST_PRIORITIES) {
            throw stop("error", "the game goes on without end");
        }
        if (!placed) {
            if (game.getTurnNum() > scenario.position.turn) {
                throw stop("unsupported", "an empty game has no such step");
            } else if (stepName(game.getTurnStepType()).equals(scenario.position.step)) {
                place();
            } else {
                player.pass(game);
            }
            return;
        }
        if (choices.leftOver != null) {
            throw refuse("it takes fewer than the answer gives");
        }
        if (goal != null && !reached()) {
            pass(player);
            return;
        }
        goal = null;
        checkpoints(new Wire.Question(player.getName(), "priority"), step -> true);
        Wire.Step step = peek();
        if (step == null) {
            throw finish();
        }
        if (step.is("resolve-top", "resolve-stack", "advance", "advance-to-turn", "end-combat", "end-turn", "attack", "block")) {
            playOn(take());
        } else if (step.is("answer", "pay")) {
            take();
            throw stop("unscripted", "XMage does not ask " + step.player + " \"" + (step.is("pay") ? "pay-mana" : step.reason) + "\" here");
        } else if (step.is("concede")) {
            observer.losses.put(player(take().player).getId(), "concession");
            taken();
            player(step.player).concede(game);
        } else if (!step.player.equals(player.getName())) {
            if (lastToPass(player)) {
                take();
                throw refuse(step.player + " does not get priority");
            }
            pass(player);
        } else if (take().is("pass")) {
            taken();
            pass(player);
        } else {
            new Action(this, step, player).take();
            taken();
        }
    }

    private boolean lastToPass(Player player) {
        return game.getPlayers().values().stream().allMatch(p -> p.getId().equals(player.getId()) || p.isPassed() || !p.canRespond());
    }

    private void pass(Player player) {
        allPassed |= lastToPass(player);
        player.pass(game);
    }

    void playOn(Wire.Step step) {
        if (step.is("resolve-top", "resolve-stack") && game.getStack().isEmpty()) {
            throw refuse("the stack is empty, so nothing can resolve");
        }
        goal = step;
        goalTurn = game.getTurnNum();
        goalStepNumber = game.getState().getStepNum();
        allPassed = false;
    }

    private boolean reached() {
        boolean moved = game.getState().getStepNum() != goalStepNumber;
        int turns = game.getTurnNum() - goalTurn;
        if (turns > MOST_TURNS || turns > 0 && goal.is("end-combat", "attack", "block")) {
            throw refuse("the moment for this never comes");
        }
        return switch (goal.verb) {
            case "resolve-top" -> allPassed;
            case "resolve-stack" -> moved || game.getStack().isEmpty();
            case "end-turn" -> turns > 0;
            case "advance-to-turn" -> game.getTurnNum() >= goal.turn;
            case "end-combat" -> game.getTurnStepType() == PhaseStep.POSTCOMBAT_MAIN;
            case "advance" -> moved && stepName(game.getTurnStepType()).equals(goal.step) && game.isActivePlayer(player(goal.player).getId());
            default -> combat.passedOver(moved);
        };
    }

    /** Tells the game under way of the events for which no player is called. */
    public static final class Lookout extends Watcher {
        public Lookout() {
            super(WatcherScope.GAME);
        }

        @Override
        public void watch(GameEvent event, Game game) {
            Play play = current;
            if (game != play.game) {
                return;
            }
            switch (event.getType()) {
                case BEGIN_TURN -> {
                    if (!play.placed && play.scenario.position.step.equals("untap")) {
                        play.place();
                    }
                }
                case LIBRARY_SHUFFLED -> play.observer.event("shuffled", game.getPlayer(event.getTargetId()), null);
                case DECLARED_ATTACKERS, DECLARED_BLOCKERS -> play.combat.accepted();
                default -> { }
            }
        }
    }
}
