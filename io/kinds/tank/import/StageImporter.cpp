#include "engine/core/Text.h"
#include "io/import/NameWords.h"
#include "io/import/Previews.h"
#include "io/import/maps/MapSource.h"
#include "io/import/maps/TileSymbols.h"
#include "io/kinds/tank/import/Stage.h"
#include "io/kinds/tank/import/StageLegend.h"
#include "io/kinds/tank/import/TankImports.h"

namespace diorama {
namespace {

PropertySpec scaleOption() {
    PropertySpec option = PropertySpec::integer("blocks", Message::tr("Blocks a cell"), 1, 1, 4);
    option.hint = Message::tr("Along each side of a cell. A tank is two blocks wide.");
    return option;
}

/// A stage may list its enemies as in "18*basic".
std::string tagsOf(Properties header, std::vector<Message>& warnings) {
    static const Properties types{
        {"armor", "heavy"}, {"armour", "heavy"}, {"basic", "grunt"}, {"fast", "scout"}, {"power", "sniper"}};
    const Value bots = header.take("bots");

    std::string waves;
    Words unknown;
    for (const Value& entry : bots.list()) {
        const std::string& text = entry.text();
        const int count =
            static_cast<int>(std::clamp(parseNumber(text.substr(0, text.find('*'))).value_or(1), 1.0, 999.0));
        const Value& type = types[lowerCase(trimmed(text.substr(text.find('*') + 1)))];

        waves += fmt::format("    Wave {} {}\n", count, type.textOr("grunt"));
        if (type.isNull()) {
            unknown.push_back(text);
        }
    }
    warnOf(warnings, Message::tr("These enemies are not known, and become grunts: %1"), unknown);
    warnOfHeader(warnings, header);
    return waves.empty() ? "    TargetTankCount 20\n" : waves;
}

class StageImporter final : public Importer {
public:
    explicit StageImporter(std::shared_ptr<const MapSource> source) : source_(std::move(source)) {}

    Properties facts() const override { return source_->facts(); }
    std::vector<Message> warnings() const override { return source_->warnings; }

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& progress) const override {
        DIORAMA_TRY(mapping, MappingDraft::from(choices));
        DIORAMA_TRY(picks, source_->pick(plan, choices));
        const std::string tags = tagsOf(source_->text.header, plan.warnings);
        std::vector<Stage> stages;
        std::string name = choices.name;
        for (const MapSource::Pick& pick : picks) {
            DIORAMA_CHECK(progress.reach(0.7));
            DIORAMA_TRY(given, gridAt(pick.index, plan, choices));
            SymbolGrid grid = inQuarters(given).value_or(given);
            // A small map, like Battle City's 13 by 13, has cells that are a whole tank wide.
            PropertySpec scale = scaleOption();
            scale.fallback = grid.width() == given.width() && std::max(grid.width(), grid.height()) <= 20 ? 2 : 1;
            if (stages.empty()) {
                plan.fields.push_back(scale);
            }
            DIORAMA_TRY(meanings, mapping.settleLegend(grid, guessStageLegend(grid), stageChoices()));
            DIORAMA_TRY(stage, Stage::from(grid, meanings, scale.in(choices.options).integer()));
            stage.supplyPoints(plan.warnings);
            DIORAMA_TRY(level, stage.level(tags));
            const std::string added = plan.addLevel(pick.name, level);
            name = picks.size() == 1 ? added : name;
            plan.keyAt = picks.size() == 1 ? legendKeysOf(std::move(grid)) : nullptr;
            stages.push_back(std::move(stage));
        }
        mapping.addTo(plan, name);
        plan.preview = [stages = std::move(stages)] {
            return previewsTogether(stages.size(), [&](std::size_t index) { return stages[index].preview(); });
        };
        return {};
    }

private:
    Result<SymbolGrid> gridAt(std::size_t index, ImportPlan& plan, const ImportChoices& choices) const {
        if (source_->tiles.empty()) {
            return source_->gridAt(index, plan, choices);
        }
        std::ranges::copy(source_->tiles[index].map.warnings, std::back_inserter(plan.warnings));
        return gridOfTiles(source_->tiles[index]);
    }

    std::shared_ptr<const MapSource> source_;
};

Result<std::shared_ptr<Importer>> open(const Path& file, Progress& progress) {
    DIORAMA_TRY(source, MapSource::read(file, progress));
    return std::make_shared<StageImporter>(std::move(source));
}

Fit fits(std::string_view start, std::string_view ending) {
    constexpr std::size_t longestStage = 1 << 16;
    const Result<TextGrids> text = TextGrids::read(start.size() <= longestStage ? start : "");
    const bool isStage = text && looksLikeStage(text->grids[text->largest()]) &&
                         start.find("\"layers\"") == std::string_view::npos && !trimmed(start).starts_with('<');
    return isStage ? Fit::Likely : MapSource::fits(start, ending);
}

} // namespace

ImportType stageImport() {
    std::vector<PropertySpec> ofSource = MapSource::options();
    ofSource.push_back(scaleOption());
    return {"tank", Message::tr("Tank level"), MapSource::endings(), {}, open, fits, std::move(ofSource)};
}

} // namespace diorama
