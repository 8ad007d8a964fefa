#include "io/export/GamePacker.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "engine/logic/Program.h"
#include "io/archive/ArchiveWriter.h"
#include "io/archive/Deflate.h"
#include "io/archive/PackedAssetWriter.h"
#include "io/export/AssetRecorder.h"
#include "io/export/PictureShrinker.h"
#include "io/formats/image/PngWriter.h"
#include "io/kinds/KindAssets.h"
#include "io/level/LevelFile.h"
#include "io/level/LevelJson.h"
#include "io/project/AssetStore.h"
#include "io/project/GameInfo.h"
#include "io/project/editor/GameSpecs.h"
#include "io/project/editor/checks/GameCheck.h"
#include "io/project/editor/text/SourceTexts.h"
#include "io/project/editor/text/TextBaker.h"

#include <array>

namespace diorama {
namespace {

using Use = AssetNeed::Use;

enum Group : std::uint8_t { Levels, Images, Meshes, Sounds, Definitions, Text, GroupCount };

Group groupOf(Use use) {
    switch (use) {
    case Use::Image:
        return Images;
    case Use::Mesh:
        return Meshes;
    case Use::Sound:
        return Sounds;
    default:
        return Definitions;
    }
}

/// What decodes to the same as `source` does, if there is another such form worth trying.
std::optional<std::string> converted(const AssetNeed& need, const std::string& source, Assets& assets) {
    if (need.use == Use::Mesh) {
        return packMesh(**assets.mesh(need.path));
    }
    if (need.use == Use::Bytes) {
        return std::nullopt;
    }
    if (const Result<Value> document = parseJson(source)) {
        return toJson(*document);
    }
    const auto sound = assets.sound(need.path);
    const bool isCompressed = !sound || (*sound)->samples.empty() || (*sound)->samples.size() > source.size();
    return isCompressed ? std::nullopt : std::optional(packSound(**sound));
}

std::string smallerOf(std::string source, std::optional<std::string> other) {
    return other && deflated(*other).size() <= deflated(source).size() ? std::move(*other) : std::move(source);
}

std::vector<OversizedPicture> oversizedPicturesOf(const Level& level, Assets& assets) {
    std::vector<OversizedPicture> pictures;
    for (const KindAssets& kind : allKindAssets()) {
        if (kind.oversizedPictures != nullptr) {
            std::ranges::move(kind.oversizedPictures(level, assets), std::back_inserter(pictures));
        }
    }
    return pictures;
}

class GamePacker {
public:
    GamePacker(const std::shared_ptr<const FileSource>& files, Progress& progress, ExportCache& cache)
        : assets_(files), progress_(progress), cache_(cache) {}

    Result<PackedArchive> pack() {
        DIORAMA_TRY(project, Project::read(assets_.files()));
        const GameInfo info(project);
        levelNames_ = info.levelNames;
        DIORAMA_CHECK(addShellAssets(project, info));
        for (const std::string& path : project.levels) {
            DIORAMA_CHECK(advance(0.3 / static_cast<double>(project.levels.size())));
            DIORAMA_CHECK(addLevel(path, info));
        }
        project.settings.set("level_names", levelNames_);
        DIORAMA_CHECK(addText(GameInfo(project)));
        add(Definitions, Project::fileName, project.write());
        add(Definitions, AssetNeed::listName, toJson(needsByLevel_));
        for (const auto& [key, need] : needs_) {
            DIORAMA_CHECK(advance(0.3 / static_cast<double>(needs_.size())));
            DIORAMA_CHECK(addAsset(need));
        }
        DIORAMA_CHECK(writeArchive());
        return std::move(result_);
    }

private:
    Result<> advance(double step) {
        done_ += step;
        return progress_.reach(done_);
    }

    void add(Group group, std::string_view path, std::string bytes) {
        const bool isNew = added_.insert(lowerCase(path)).second;
        if (isNew) {
            groups_[group].emplace(path, std::move(bytes));
        }
    }

    void remember(std::string_view level, const AssetRecorder& recorder, std::vector<OversizedPicture> oversized = {}) {
        shrinker_.addUser(recorder, std::move(oversized));
        Value::List list;
        for (const AssetNeed& need : recorder.needs()) {
            list.emplace_back(static_cast<char>(need.use) + need.path);
            AssetNeed& known = needs_.try_emplace(lowerCase(need.path), need).first->second;
            // A file that is read in two ways must stay as it is.
            known.use = known.use == need.use ? need.use : Use::Bytes;
        }
        needsByLevel_.set(level, std::move(list));
    }

    Result<> addShellAssets(const Project& project, const GameInfo& info) {
        AssetRecorder recorder(assets_);
        DIORAMA_CHECK(recorder.bytes(project.palette()));
        for (const std::string_view path : {menuMoveSound, menuChooseSound}) {
            if (assets_.exists(path)) {
                DIORAMA_CHECK(recorder.sound(path));
            }
        }
        if (const std::vector<Error> errors = loadGameAssets(info, recorder); !errors.empty()) {
            return fail(errors.front());
        }
        remember(Project::fileName, recorder);
        return {};
    }

    /// The font itself stays behind.
    Result<> addText(const GameInfo& info) {
        DIORAMA_TRY(baker, TextBaker::open(info, assets_));
        add(Text, GameText::tableName, toJson(baker.bake(sourceTextsOf(info, levels_, assets_))));
        if (!baker.typeface()->isPixelFont()) {
            add(Text, GameText::atlasName, *packImage(baker.typeface()->atlas));
            return {};
        }
        for (const auto& [path, level] : levels_) {
            for (const Error& warning : missingCharacters(level)) {
                result_.warnings.push_back(warning.in(path));
            }
        }
        std::ranges::move(missingCharacters(info), std::back_inserter(result_.warnings));
        return {};
    }

    /// Only the listed levels are packed, so a rule that leads to another would strand the player.
    Result<> checkDestinations(const Level& level, const GameInfo& info) {
        const auto program = kindOf(level).program(level, assets_);
        for (const auto& rule : program->rules()) {
            for (const logic::Mention& mention : rule->parsed.mentions) {
                if (mention.role == logic::Role::Level && info.findLevel(mention.text).empty()) {
                    return fail(
                        Message::tr("a rule goes to “%1”, which is not among the game's levels").arg(mention.text));
                }
            }
        }
        return {};
    }

    Result<> addLevel(const std::string& path, const GameInfo& info) {
        DIORAMA_TRY(bytes, assets_.files().read(path));
        DIORAMA_TRY(level, readLevel(bytes, path));
        DIORAMA_CHECK(inFile(path, checkDestinations(level, info)));
        AssetRecorder recorder(assets_);
        if (const std::vector<Error> errors = kindOf(level).loadAssets(level, recorder); !errors.empty()) {
            return fail(errors.front());
        }
        remember(path, recorder, oversizedPicturesOf(level, assets_));
        levels_.emplace(path, level);
        // Menus name every level without loading any.
        if (levelNames_[path].text().empty()) {
            levelNames_.set(path, level.settings["title"].text());
        }
        result_.kinds.insert(level.kind);
        // Nobody merges an archive, and the labels that make merging safe would only make it larger.
        add(Levels, path,
            kindOf(level).textFormat() != nullptr ? writeLevel(level) : writeLevelJson(level, LevelVersion::First));
        return {};
    }

    Result<> addAsset(const AssetNeed& need) {
        if (const std::optional<Image> shrunk = need.use == Use::Image ? shrinker_.shrunk(need.path) : std::nullopt) {
            addImage(need.path, encodeCompactPng(*shrunk), *shrunk);
            return {};
        }
        DIORAMA_TRY(source, assets_.files().read(need.path));
        if (need.use == Use::Image) {
            DIORAMA_TRY(image, assets_.image(need.path));
            addImage(need.path, source, *image);
        } else {
            std::optional<std::string> other = converted(need, source, assets_);
            add(groupOf(need.use), need.path, smallerOf(std::move(source), std::move(other)));
        }
        return {};
    }

    void addImage(std::string_view path, const std::string& file, const Image& image) {
        const std::string_view pixels(reinterpret_cast<const char*>(image.pixels.data()),
                                      image.pixels.size() * sizeof(Colour));
        const std::uint64_t key = Hasher().add("image", file, image.width, pixels).value();
        add(Images, path, cache_.remembered(key, [&] { return smallerOf(file, packImage(image)); }));
    }

    Result<> writeArchive() {
        const std::array<Message, GroupCount> labels{Message::tr("Levels"),      Message::tr("Pictures"),
                                                     Message::tr("Models"),      Message::tr("Sounds"),
                                                     Message::tr("Definitions"), Message::tr("Text")};
        ArchiveWriter writer(std::bind_front(&ExportCache::deflated, &cache_));
        for (std::size_t group = 0; group < GroupCount; ++group) {
            DIORAMA_CHECK(advance(0.2 / static_cast<double>(GroupCount)));
            DIORAMA_TRY(size, writer.addGroup(std::move(groups_[group]), progress_));
            result_.shares.push_back({labels[group], size});
        }
        result_.bytes = writer.finish();
        return {};
    }

    AssetStore assets_;
    Progress& progress_;
    ExportCache& cache_;
    PictureShrinker shrinker_;
    double done_ = 0;
    /// By path in lower case, as is `added_`.
    std::map<std::string, AssetNeed> needs_;
    std::set<std::string> added_;
    Properties needsByLevel_;
    Properties levelNames_;
    GameLevels levels_;
    std::array<std::map<std::string, std::string>, GroupCount> groups_;
    PackedArchive result_;
};

} // namespace

Result<PackedArchive> packGame(const std::shared_ptr<const FileSource>& files, Progress& progress, ExportCache* cache) {
    ExportCache none;
    return GamePacker(files, progress, cache != nullptr ? *cache : none).pack();
}

} // namespace diorama
