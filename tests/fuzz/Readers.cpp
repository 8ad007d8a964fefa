#include "tests/fuzz/Readers.h"

#include "app/cli/HeadlessGl.h"
#include "app/player/SavedGame.h"
#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/kinds/KindEditor.h"
#include "engine/kinds/tank/text/Material.h"
#include "engine/kinds/tank/types/Definitions.h"
#include "engine/logic/RuleParser.h"
#include "engine/logic/editor/RuleWriter.h"
#include "engine/make/text/TextShaper.h"
#include "engine/menus/TextLines.h"
#include "engine/play/Campaign.h"
#include "engine/play/Options.h"
#include "engine/play/Runner.h"
#include "engine/play/hud/Hud.h"
#include "engine/render/Offscreen.h"
#include "io/archive/Archive.h"
#include "io/archive/ArchiveWriter.h"
#include "io/archive/PackedAssetWriter.h"
#include "io/files/editor/ChangedSource.h"
#include "io/formats/image/ImageFile.h"
#include "io/formats/image/PaletteFile.h"
#include "io/formats/mesh/MeshFile.h"
#include "io/formats/sound/SoundFile.h"
#include "io/formats/sound/WavWriter.h"
#include "io/import/Import.h"
#include "io/import/SourceFile.h"
#include "io/import/image/StbImages.h"
#include "io/import/model/ObjScene.h"
#include "io/level/LevelFile.h"
#include "io/level/ReplayFile.h"
#include "io/project/AssetStore.h"
#include "io/project/FirstReleaseText.h"
#include "io/project/GameInfo.h"
#include "io/project/editor/GameCounterNames.h"
#include "io/project/editor/checks/CampaignCheck.h"
#include "io/project/editor/checks/GameCheck.h"
#include "io/project/editor/checks/HudCheck.h"
#include "io/project/editor/text/PoFile.h"
#include "io/project/editor/text/TextBaker.h"

#include <fstream>
#include <stdexcept>
#include <unistd.h>

namespace diorama::fuzz {
namespace {

using Files = std::vector<std::string>;

void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

const Path checkout = DIORAMA_SOURCE_DIR;

AssetStore& stock() {
    static AssetStore assets(std::make_shared<FolderSource>(std::vector{checkout / "resources/stock"}));
    return assets;
}

/// The smallest few of our files with any of these endings, since small inputs fuzz fastest.
Files ourFiles(std::initializer_list<std::string_view> endings) {
    constexpr std::size_t mostOfEach = 2;
    const FolderSource source({checkout / "resources/stock", checkout / "resources/sample", checkout / "tests/formats",
                               checkout / "tests/cases"});
    Files all;
    for (const std::string_view ending : endings) {
        Files files;
        for (const std::string& path : source.list("")) {
            if (path.ends_with(ending)) {
                files.push_back(source.read(path).value());
            }
        }
        require(!files.empty(), "there are seeds of each sort");
        std::ranges::stable_sort(files, {}, &std::string::size);
        std::copy_n(files.begin(), std::min(files.size(), mostOfEach), std::back_inserter(all));
    }
    return all;
}

/// Adds the first file in another of our forms.
template <class Convert>
Files withConverted(Files files, Convert convert) {
    files.push_back(convert(files.front()));
    return files;
}

void draw(const Level& level, const Game& game, const DisplayOptions& display = {}) {
    static const auto context = HeadlessGl::create().value();
    static std::map<std::string, std::pair<std::unique_ptr<GameView>, std::unique_ptr<LevelView>>> views;
    auto& [gameView, levelView] = views[level.kind];
    if (!gameView) {
        gameView = kindOf(level).createGameView(stock());
        levelView = editorOf(level).views().front().create(stock());
    }
    Overlay overlay;
    overlay.shown = withDefaults(editorOf(level).overlays());
    drawOffscreen({48, 36}, [&](Frame frame) {
        frame.quality = Frame::Quality::Fast;
        gameView->draw(game, frame, display);
        levelView->draw(level, overlay, frame);
    });
    require(takeGlError() == 0, "a level that loads draws");
}

Runner checkAndPlay(const Level& level, Assets& assets, int ticks) {
    Progress progress;
    checkLevel(level, assets, progress);
    Runner runner(kindOf(level).createGame(level, assets, {}), {});
    const auto bot = editorOf(level).createBot();
    for (int tick = 0; tick < ticks; ++tick) {
        runner.step(bot ? bot->next(runner.game()) : Input());
    }
    return runner;
}

void checkPlayAndDraw(const Level& level, std::uint64_t seed) {
    const Runner runner = checkAndPlay(level, stock(), 40);
    // Drawing with no GPU costs as much as a hundred reads.
    if (seed % 8 == 0) {
        draw(level, runner.game());
    }
}

bool readAnyLevel(std::string_view bytes) {
    constexpr int mostCellsToPlay = 10'000;
    bool accepted = false;
    for (const Kind* kind : allKinds()) {
        // Any bytes are a text level, so those that look like JSON are left to the other kinds.
        if ((kind->textFormat() == nullptr) != bytes.starts_with('{')) {
            continue;
        }
        if (const Result<Level> level = readLevel(bytes, kind->fileEnding())) {
            const std::string saved = writeLevel(*level);
            require(kind->textFormat() == nullptr || saved == bytes, "text survives a save");
            require(readLevel(saved, kind->fileEnding()).map(writeLevel) == saved, "what is saved loads the same");
            if (!level->surface || level->surface->cellCount() <= mostCellsToPlay) {
                checkPlayAndDraw(*level, hashBytes(bytes));
            }
            accepted = true;
        }
    }
    return accepted;
}

/// With each tag, line and field that directs a battle.
Files levels() {
    Files files = ourFiles({".grid.json", ".planet.json", "yard.map"});
    files.emplace_back(R"(Tags:
Objective "Gold: {gold}"
TanksAtOnce 3
Health brick.mtl 200
Wave 1 scout at north with star on 1 as first in 234
Wave 1 any after clear wait 0.5
Wave 1 juggernaut after gold
Rule when plate entered: open gate; add gold 1; win
Objects:
Point 0 0 0 0 0 0 0 PlayerStart
Point 6 0 0 0 0 0 0 SecondStart
Point 0 0 16 0 180 0 0 EnemySpawn name=north
Tank -8 0 8 0 90 0 turret name=gun difficulties=34
Bonus 0 0 2 0 0 0 shovel
StaticObject 5 1 9 0 0 0 1 crate.mdl gate.mtl 1 name=gate
StaticObject 0 0 6 0 0 0 0 tile.mdl plate.mtl 1 name=plate
)");
    return files;
}

/// A project that lasts as long as the program.
const Path& scratchFolder() {
    struct Scratch {
        Path folder = std::filesystem::temp_directory_path() / ("diorama-fuzz-" + std::to_string(getpid()));
        Scratch() {
            require(writeFile(folder / Project::fileName, Project().write()).has_value(), "there is a scratch folder");
        }
        ~Scratch() { std::filesystem::remove_all(folder); }
    };
    static const Scratch scratch;
    return scratch.folder;
}

/// Whichever role it has, the level holds one. The file takes the barrel's place, whose material a block may then have.
bool readAndPlayTankType(std::string_view bytes) {
    static const Level level = readLevel(R"(Tags:
TaskScript ReachGoalTask
Wave 2 barrel with barrel
Objects:
Point 0 0 0 0 0 0 0 PlayerStart
Point 0 0 16 0 0 0 0 Goal
Tank 0 0 10 0 180 0 barrel
Bonus 0 0 2 0 0 0 barrel
StaticObject 1 1 5 0 0 0 1 crate.mdl barrel.mtl 1
)",
                                         ".map")
                                   .value();
    const Path folder = scratchFolder() / "types";
    require(writeFile(folder / "tanks/barrel.json", bytes).has_value(), "a type can be written");
    AssetStore assets(std::make_shared<FolderSource>(std::vector{folder, checkout / "resources/stock"}));
    checkAndPlay(level, assets, 120);
    return tank::Definitions(assets).errors().empty();
}

bool readMesh(std::string_view bytes) {
    const Result<Mesh> mesh = decodeMesh(bytes);
    require(!mesh || std::ranges::all_of(mesh->indices, [&](auto index) { return index < mesh->vertices.size(); }),
            "a mesh's indices name its vertices");
    return mesh.has_value();
}

bool readImage(std::string_view bytes) {
    const Result<Image> image = decodeImage(bytes);
    require(!image || std::ssize(image->pixels) == std::int64_t{image->width} * image->height, "an image is whole");
    return image.has_value();
}

bool readObjMaterials(std::string_view bytes) {
    const SideFiles files = [&](const std::string& name) {
        return name == "a.mtl" ? std::string(bytes) : encodePng(Image(2, 2));
    };
    return readObj("mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3\n", files)
        .map([](const SceneFile& scene) { return scene.warnings.empty(); })
        .value_or(false);
}

bool readPalette(std::string_view bytes) {
    return decodePalette(bytes).map([](const std::vector<Colour>& colours) { Palette{colours}; }).has_value();
}

/// Reads and plans a file of this name as one type of import.
bool importAs(std::string_view type, const char* name, std::string_view bytes) {
    const Path file = scratchFolder() / name;
    std::ofstream(file, std::ios::binary) << bytes;
    // The picture that a sheet's JSON describes.
    std::ofstream(scratchFolder() / "blob.png", std::ios::binary) << encodePng(Image(32, 8));
    Progress progress;
    importTypesFor(file);
    return Import::open(file, *findImportType(type), progress)
        .and_then([&](const Import& import) {
            return import.plan({.project = scratchFolder(), .isLasting = false}, progress);
        })
        .has_value();
}

bool readAndPlayReplay(std::string_view bytes) {
    static const Level level = loadLevel(checkout / "tests/formats/1/maps/room.grid.json").value();
    const Result<Replay> replay = readReplay(bytes);
    if (replay) {
        Runner runner(kindOf(level).createGame(level, stock(), replay->start), replay->start);
        playThrough(runner, std::span(replay->inputs).first(std::min<std::size_t>(replay->inputs.size(), 60)));
    }
    return replay.has_value();
}

bool readSave(std::string_view bytes) {
    static const GameInfo info(Project::load(checkout / "tests/formats/1").value());
    const Result<Value> saved = parseJson(bytes);
    if (saved) {
        const Options options = Options::from(*saved);
        require(Options::from(options.toSave()) == options, "options survive a save");
        Campaign campaign(info.levels, info.worldMap);
        campaign.restore(*saved);
        require(!info.findLevel(campaign.current()).empty(), "a game continues in one of its levels");
    }
    return saved.has_value();
}

bool readAndShapePo(std::string_view bytes) {
    const Result<PoFile> file = readPo(bytes);
    const Properties translations = file.value_or(PoFile()).translations;
    for (const auto& [source, translation] : translations) {
        const PoFile one{"ru", {{source, translation}}};
        require(source.empty() || readPo(writePo(one, {{source}}, "")).value().translations == one.translations,
                "a translation survives a PO file");
        wrapText(*Typeface::builtIn(), TextShaper().shape(translation.text()), 40);
    }
    return file.has_value();
}

bool readAndFollowGame(std::string_view bytes) {
    const ChangedSource files(std::make_shared<FolderSource>(std::vector<Path>()),
                              {{{std::string(Project::fileName), std::string(bytes)}}});
    const Result<Project> project = Project::read(files);
    if (!project || project->levels.empty()) {
        return false;
    }
    const GameInfo info(*project);
    checkGameKeys(*project);
    checkCampaign(info, {}, stock());
    withCountersRenamed(Project::fileName, project->settings, {{"gold", "coins"}});
    static const Level level = loadLevel(checkout / "tests/formats/1/maps/room.grid.json").value();
    static const auto game = kindOf(level).createGame(level, stock(), {});
    Campaign campaign(info.planWith({}));
    for (const std::string& path : info.levels) {
        campaign.enter(path, campaign.arrivalAt(path).entrance);
        campaign.finish(path, *game);
        campaign.pinStates();
        require(std::ranges::count(info.levels, campaign.current()) > 0, "a game goes on in one of its levels");
    }
    return true;
}

bool readAndDrawStatusBar(std::string_view bytes) {
    const Value file = parseJson(bytes).value_or(Value());
    const Result<HudLayout> layout = HudLayout::from(file);
    if (!file.isObject() || !layout) {
        return false;
    }
    checkHudKeys(file);
    static const Level level = loadLevel(checkout / "tests/formats/1/maps/room.grid.json").value();
    HudPreview preview{*layout};
    draw(level, *kindOf(level).createGame(level, stock(), {}), {.hudPreview = &preview});
    return true;
}

bool readAndShapeTranslations(std::string_view bytes) {
    AssetStore assets(
        std::make_shared<ChangedSource>(std::make_shared<FolderSource>(std::vector<Path>()),
                                        FileSet{{{std::string(Translations::fileName), std::string(bytes)}}}));
    const Result<TextBaker> baker = TextBaker::open(GameInfo(Project()), assets);
    if (baker) {
        baker->check({{"Pocket Worlds"}, {"by %1"}});
        baker->bake({{"Pocket Worlds"}, {"by %1"}});
    }
    wrapText(*Typeface::builtIn(), migrateFirstReleaseText(bytes), 400);
    return baker.has_value();
}

bool readAndBakeFont(std::string_view bytes) {
    Result<std::unique_ptr<FontBaker>> font = FontBaker::open(std::make_shared<const std::string>(bytes));
    if (font) {
        TextShaper(std::move(*font)).shape("Új мир מאת 猫");
    }
    return font.has_value();
}

Files savedSlot() {
    Campaign campaign({"maps/room.grid.json"});
    campaign.enter(campaign.current());
    SavedGame game{campaign.current()};
    game.start.belongings = {
        {"health", 50}, {"weapons", Value::List{"shotgun"}}, {"counters", Properties{{"ammo", 7}}}};
    game.start.counters = {{"gold", 3}};
    game.start.difficulty = 2;
    game.campaign = campaign.toSave();
    game.picture = std::make_shared<Image>(8, 8);
    return {toJson(game.toSave())};
}

bool readAndResumeSlot(std::string_view bytes) {
    static const Level level = loadLevel(checkout / "tests/formats/1/maps/room.grid.json").value();
    const SavedGame slot = SavedGame::from(parseJson(bytes).value_or(Value()));
    Campaign({"maps/room.grid.json"}).restore(slot.campaign);
    if (Result<std::unique_ptr<Game>> game = kindOf(level).begin(level, stock(), slot.start)) {
        Runner runner(std::move(*game), slot.start);
        playThrough(runner, std::vector<Input>(10));
    }
    return !slot.level.empty();
}

/// A level of each kind.
const std::vector<Level>& savedLevels() {
    static const Path maps = checkout / "tests/formats/1/maps";
    static const std::vector levels{loadLevel(maps / "room.grid.json").value(),
                                    loadLevel(maps / "isle.planet.json").value(), loadLevel(maps / "yard.map").value()};
    return levels;
}

Files savedGames() {
    Files files;
    for (const Level& level : savedLevels()) {
        Runner runner(kindOf(level).createGame(level, stock(), {}), {});
        Input input{.held = {}, .target = 0};
        input.held.set(Action::Fire);
        playThrough(runner, std::vector(90, input));
        files.push_back(toJson(Properties{{level.kind, runner.game().save()}}));
    }
    return files;
}

bool readAndPlaySavedGame(std::string_view bytes) {
    const Value saved = parseJson(bytes).value_or(Value());
    const auto level =
        std::ranges::find_if(savedLevels(), [&](const Level& each) { return saved[each.kind].isObject(); });
    if (level == savedLevels().end()) {
        return false;
    }
    Result<std::unique_ptr<Game>> game = kindOf(*level).createGame(*level, stock(), {})->restored(saved[level->kind]);
    if (!game) {
        return false;
    }
    Runner runner(std::move(*game), {});
    playThrough(runner, std::vector<Input>(60));
    return true;
}

Files someRules() {
    return {
        R"(when used if gold >= 10 and not (alive(rats) > 0 or random(3) == 1): add gold -10 else say "Only {gold}.")",
        R"(once health(self) < 100: spawn scarab at "the nest" as guards; set self.phase 2; wait 0.5 # note)",
        R"(when every 30: ask "Cross?\n" "Yes" "\"No\"" into answer; go "maps/crypt.grid.json" at ferry)"};
}

bool readRule(std::string_view bytes) {
    const logic::ParsedRule parsed = logic::parseRule(bytes, logic::Vocabulary::common());
    for (const logic::Mention& mention : parsed.mentions) {
        require(mention.first + mention.length <= bytes.size(), "a mention lies within its rule");
    }
    if (parsed.rule) {
        const logic::ParsedRule again = logic::parseRule(logic::writeRule(*parsed.rule), logic::Vocabulary::common());
        require(again.rule && *again.rule == *parsed.rule, "a rule survives being written");
    }
    return parsed.rule.has_value();
}

Files smallArchive() {
    Progress progress;
    ArchiveWriter writer;
    writer.addGroup({{"game.json", Project().write()}}, progress);
    writer.addGroup(
        {{"a/one.mtl", ourFiles({"brick.mtl", "water.mtl"}).front()}, {"a/two.map", ourFiles({"yard.map"}).front()}},
        progress);
    return {writer.finish()};
}

bool readArchive(std::string_view bytes) {
    // With the checksum mended, damage reaches the table and the blocks.
    constexpr std::size_t checksumAt = 12;
    constexpr std::size_t checksumSize = 8;
    std::string mended(bytes);
    if (bytes.size() >= checksumAt + checksumSize) {
        std::uint64_t checksum = hashBytes(bytes.substr(checksumAt + checksumSize));
        for (std::size_t index = checksumSize; index-- > 0; checksum >>= 8) {
            mended[checksumAt + index] = static_cast<char>(checksum);
        }
    }
    const auto archive = Archive::open(std::move(mended));
    for (const std::string& path : archive ? (*archive)->list("") : Files()) {
        (*archive)->read(path);
    }
    return archive.has_value();
}

} // namespace

const std::vector<Reader>& allReaders() {
    static const std::vector<Reader> readers{
        {"level", levels, readAnyLevel},
        {"tank-type", [] { return ourFiles({"tanks/juggernaut.json", "tanks/cannon.json", "tanks/barrel.json"}); },
         readAndPlayTankType},
        {"mesh",
         [] { return withConverted(ourFiles({".mdl", ".obj"}), [](auto& mdl) { return packMesh(*decodeMesh(mdl)); }); },
         readMesh},
        {"texture",
         [] { return withConverted(ourFiles({".tex"}), [](auto& tex) { return *packImage(*decodeImage(tex)); }); },
         readImage},
        {"sound",
         [] {
             const Sound sound = decodeSound(ourFiles({".sound.json"}).front()).value();
             return Files{encodeWav(sound), packSound(sound)};
         },
         [](std::string_view bytes) { return decodeSound(bytes).has_value(); }},
        {"material", [] { return ourFiles({"brick.mtl", "water.mtl"}); },
         [](std::string_view bytes) { return tank::Material::parse(bytes).has_value(); }},
        {"palette", [] { return ourFiles({".gpl", ".pal", ".hex"}); }, readPalette},
        {"tiled", [] { return ourFiles({"rooms.tmx", ".tmj", "off.tmx"}); },
         [](std::string_view bytes) { return importAs("grid", "map.tmx", bytes); }},
        {"ldtk", [] { return ourFiles({".ldtk"}); },
         [](std::string_view bytes) { return importAs("grid", "map.ldtk", bytes); }},
        {"text-grid", [] { return ourFiles({".cub", "maze.js"}); },
         [](std::string_view bytes) { return importAs("grid", "map.txt", bytes); }},
        {"stage", [] { return ourFiles({".cub", ".ldtk"}); },
         [](std::string_view bytes) { return importAs("tank", "stage.txt", bytes); }},
        {"picture", [] { return ourFiles({".aseprite", ".gif", ".tga", "low16.png"}); },
         [](std::string_view bytes) {
             return !decodeDeepGrey(bytes).empty() || decodeSourceFrames(bytes).has_value();
         }},
        {"sprite-sheet", [] { return ourFiles({"blob.json"}); },
         [](std::string_view bytes) { return importAs("sprite", "sheet.json", bytes); }},
        {"model", [] { return ourFiles({"same.gltf", "clips.gltf", "turned.gltf", "ell.obj"}); },
         [](std::string_view bytes) { return importAs("model", "model.gltf", bytes); }},
        {"model-material", [] { return ourFiles({"tri.mtl"}); }, readObjMaterials},
        {"replay", [] { return ourFiles({replayEnding}); }, readAndPlayReplay},
        {"save", [] { return ourFiles({"options.json", "progress.json"}); }, readSave},
        {"saved-game", savedGames, readAndPlaySavedGame},
        {"rule", someRules, readRule},
        {"po",
         [] {
             return Files{writePo({"he", {{"by %1", "מאת %1 (Ok) {gold}\n# 小さな星。"}}},
                                  {{"by %1", "game.json"}, {"Quit"}}, "A")};
         },
         readAndShapePo},
        {"status-bar",
         [] {
             return Files{readFile(checkout / "resources/hud/grid.hud.json").value(),
                          readFile(checkout / "resources/hud/tank.hud.json").value(), ourFiles({".hud.json"}).front()};
         },
         readAndDrawStatusBar},
        {"game", [] { return Files{readFile(checkout / "resources/sample/game.json").value()}; }, readAndFollowGame},
        {"translations", [] { return ourFiles({"translations.json"}); }, readAndShapeTranslations},
        {"font", [] { return ourFiles({".ttf"}); }, readAndBakeFont},
        {"slot", savedSlot, readAndResumeSlot},
        {"walkthrough", [] { return Files{writeWalkthrough({readReplay(ourFiles({replayEnding}).front()).value()})}; },
         [](std::string_view bytes) { return readWalkthrough(bytes).has_value(); }},
        {"archive", smallArchive, readArchive},
    };
    return readers;
}

} // namespace diorama::fuzz
