#include "app/editor/assets/Housekeeping.h"

#include "io/kinds/AssetTypes.h"
#include "io/project/editor/assets/StockLibrary.h"
#include "io/project/editor/assets/UnusedAssets.h"
#include "widgets/Translate.h"
#include "widgets/forms/AssetSelection.h"
#include "widgets/forms/Dialogs.h"

#include <QMainWindow>

namespace diorama {
namespace {

void write(Editor& editor, FileSet changes, const Message& label) {
    if (succeeded(&editor.window, Message::tr("The project was not changed."),
                  editor.workspace.write(std::move(changes), label))) {
        editor.say(Message::tr("Done: %1").arg(label));
    }
}

Message filesCounted(std::size_t count) {
    return Message::tr("%n file(s)", nullptr, static_cast<int>(count));
}

} // namespace

void addFromLibrary(Editor& editor) {
    AssetStore stock(stockFiles());
    AssetSelection request{Message::tr("Stock library"),
                           Message::tr("Choose what to add. Whatever it needs comes along."), Message::tr("Add")};
    std::ranges::copy_if(stock.list(""), std::back_inserter(request.paths), [&](const std::string& path) {
        const bool isPart = isCompanion(stock, path) || path.starts_with("sprites/models/") ||
                            (path.starts_with("kits/") && path.ends_with(".obj"));
        return assetTypeOf(path) != nullptr && !isPart && !editor.workspace.assets().exists(path);
    });
    if (const LevelSession* session = editor.session()) {
        // What the palette's page is for comes first.
        const bool places = session->toolbox().toolSpec().uses == ToolSpec::Uses::Entity;
        const std::string& painted = session->toolbox().brush().asset;
        request.firstFolder = places ? session->editor().definitionFolder() : painted.substr(0, painted.find('/'));
    }
    if (request.paths.empty()) {
        editor.say(Message::tr("The project has all of this already."));
    } else if (const PathSet chosen = request.ask(&editor.window, stock); !chosen.empty()) {
        write(editor, stockCopies(*editor.workspace.files(), chosen),
              Message::tr("Add %1").arg(filesCounted(chosen.size())));
        const auto type = std::ranges::find_if(
            chosen, [](auto& path) { return assetTypeOf(path)->content == AssetType::Content::Definition; });
        if (editor.session() != nullptr && type != chosen.end()) {
            editor.session()->toolbox().chooseType(toUtf8(toPath(*type).stem()));
        }
    }
}

void addMissingStock(Editor& editor) {
    FileSet missing = stockNeededBy(editor.session()->level(), editor.workspace.files());
    const Message label = Message::tr("Add %1").arg(filesCounted(missing.files.size()));
    missing.files.empty() ? editor.say(Message::tr("The project has all of this already."))
                          : write(editor, std::move(missing), label);
}

void deleteAsset(Editor& editor, const std::string& path) {
    Workspace& workspace = editor.workspace;
    Result<AssetUsage> usage;
    FileSet removal;
    runWithProgress(&editor.window, Message::tr("Delete"), [&, open = workspace.openLevels()](Progress& progress) {
        usage = AssetUsage::scan(workspace.files(), open, progress);
        removal = removalOf({path}, workspace.folder());
    });
    if (!usage) {
        return;
    }
    std::vector<std::string> users = usage->usersOf(path);
    std::erase_if(users, [&](const std::string& user) { return removal.files.contains(user); });
    constexpr std::size_t mostListed = 12;
    const Message detail =
        users.empty() ? Message::tr("Nothing uses %1.").arg(path) : Message::tr("%1 is used by:").arg(path);
    std::string text = detail.text(translator());
    for (const std::string& user : std::span(users).first(std::min(users.size(), mostListed))) {
        text += "\n    " + user;
    }
    if (users.size() > mostListed) {
        text += "\n    " + Message::tr("…and %1 more").arg(users.size() - mostListed).text(translator());
    }
    if (ask(&editor.window, Message::tr("Delete “%1”? Undo brings it back.").arg(path), Message::verbatim(text),
            {Message::tr("Delete"), Message::tr("Cancel")}) == 0) {
        write(editor, std::move(removal), Message::tr("Delete %1").arg(path));
    }
}

void removeUnusedAssets(Editor& editor) {
    Workspace& workspace = editor.workspace;
    Result<PathSet> unused;
    runWithProgress(&editor.window, Message::tr("Unused assets"),
                    [&, open = workspace.openLevels()](Progress& progress) {
                        unused = findUnusedAssets(workspace.files(), open, progress);
                    });
    if (!succeeded(&editor.window, Message::tr("The project was not changed."), unused)) {
        return;
    }
    const AssetSelection request{
        Message::tr("Unused assets"),
        Message::tr("No level needs these. Those that stay chosen are deleted, and Undo brings them back."),
        Message::tr("Delete"),
        {unused->begin(), unused->end()},
        true};
    if (unused->empty()) {
        editor.say(Message::tr("Every asset is in use"));
    } else if (PathSet chosen = request.ask(&editor.window, workspace.assets()); !chosen.empty()) {
        // What the designer keeps must keep what it names.
        PathSet kept;
        std::ranges::set_difference(*unused, chosen, std::inserter(kept, kept.end()));
        for (const std::string& path : AssetLinks(*workspace.files()).reachedFrom(kept)) {
            chosen.erase(path);
        }
        write(editor, removalOf(chosen, workspace.folder()), Message::tr("Delete %1").arg(filesCounted(chosen.size())));
    }
}

} // namespace diorama
