#include "app/editor/files/NewDialogs.h"

#include "app/editor/files/LevelFiles.h"
#include "io/project/GameInfo.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/assets/StockLibrary.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PropertyForm.h"

#include <QAction>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QMainWindow>
#include <QStandardPaths>

namespace diorama {
namespace {

/// With a number after it if that is needed to make it new.
std::string freeName(const Message& usual, const std::function<bool(const std::string&)>& isTaken) {
    const std::string stem = usual.text(translator());
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number) {
        name = stem + " " + std::to_string(number);
    }
    return name;
}

void addBrowseButton(const PropertyForm& form) {
    auto* line = qobject_cast<QLineEdit*>(&form.field("folder"));
    QAction* browse = line->addAction(themedIcon("open"), QLineEdit::TrailingPosition);
    browse->setText(shown(Message::tr("Choose a folder")));
    QObject::connect(browse, &QAction::triggered, line, [line, browse] {
        if (const QString chosen = QFileDialog::getExistingDirectory(line, browse->text(), line->text());
            !chosen.isEmpty()) {
            line->setText(chosen);
            line->setModified(true);
            Q_EMIT line->editingFinished();
        }
    });
}

/// How players come to a new level. The designer's first goes ahead of those of the template.
PropertySpec wayInOption(const Project& project) {
    if (!GameInfo(project).worldMap.empty()) {
        return PropertySpec::flag("way_in", Message::tr("Pin it on the world map"), true);
    }
    const auto isSample = [](const std::string& level) {
        return std::ranges::any_of(templateNames(), [&](const std::string& name) {
            return FolderSource({resourceFolder() / "sample", resourceFolder() / "templates" / name}).exists(level);
        });
    };
    return PropertySpec::flag("way_in", Message::tr("Start the game with it"),
                              std::ranges::all_of(project.levels, isSample));
}

void makeWayIn(Editor& editor, LevelSession& session) {
    Workspace& workspace = editor.workspace;
    Project project = workspace.project();
    const std::string level = pathInProject(session.path());
    if (const std::string map = GameInfo(project).worldMap; map.empty()) {
        std::ranges::stable_partition(project.levels, [&](const std::string& listed) { return listed == level; });
        succeeded(&editor.window, Message::tr("The project was not changed."), workspace.saveProject(project));
    } else if (editor.files.openInProject(workspace.folder() / toPath(map))) {
        LevelSession& world = *editor.session();
        const bool wasSaved = !world.document().isModified();
        world.document().edit(Message::tr("Pin"), [&](Level& changed) { world.editor().addPin(changed, level); });
        if (wasSaved) {
            editor.files.save(world);
        }
        workspace.current().set(&session);
    }
}

} // namespace

Message templateLabel(std::string_view name) {
    if (const Kind* kind = findKind(name)) {
        return editorOf(*kind).label();
    }
    if (const Result<Project> game = Project::load(resourceFolder() / "templates" / toPath(name))) {
        return Message::verbatim(game->title());
    }
    return name == "sample" ? Message::tr("Sample game") : Message::tr("Empty project");
}

void newProject(Editor& editor, std::string_view templateName) {
    const Path documents = toPath(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    std::vector<Choice> templates;
    for (const std::string& name : templateNames()) {
        templates.push_back({name, templateLabel(name)});
    }
    const auto isTaken = [&](const std::string& name) {
        return QFileInfo::exists(toQString(documents / toPath(name)));
    };
    std::vector specs{PropertySpec::text("name", Message::tr("Name"), freeName(Message::tr("My game"), isTaken)),
                      PropertySpec::text("folder", Message::tr("In the folder"), toUtf8(documents)),
                      PropertySpec::choice("template", Message::tr("Start from"), std::move(templates))};
    specs.back().fallback = templateName;
    Path folder;
    const bool made = runForm(
        &editor.window, Message::tr("New project"), specs, nullptr,
        [&](const Properties& values) -> Result<> {
            DIORAMA_CHECK(checkFileName(values["name"].text()));
            const std::string& above = values["folder"].text();
            folder = (above.starts_with("~/") ? toPath(QDir::homePath()) / toPath(above.substr(2))
                                              : documents / toPath(above)) /
                     toPath(values["name"].text());
            return createProject(folder, values["template"].text());
        },
        addBrowseButton);
    if (made && editor.files.open(folder)) {
        // The sample comes with its own title.
        Project project = editor.workspace.project();
        project.settings.set("title", toUtf8(folder.filename()));
        if (project != editor.workspace.project()) {
            succeeded(&editor.window, Message::tr("The project was not changed."),
                      editor.workspace.saveProject(project));
        }
    }
}

void newLevel(Editor& editor, const KindEditor& kind) {
    Workspace& workspace = editor.workspace;
    const Path maps = workspace.folder() / "maps";
    const std::string ending(kind.kind().fileEnding());
    std::vector<PropertySpec> specs = kind.newLevelOptions();
    // Or a new planet would be a copy of the template's.
    if (const auto seed = std::ranges::find(specs, "seed", &PropertySpec::key); seed != specs.end()) {
        seed->fallback = seed->fallback.integer() + static_cast<int>(workspace.project().levels.size());
    }
    if (workspace.hasProject()) {
        const auto isTaken = [&](const std::string& name) {
            return std::ranges::any_of(allKinds(), [&](const Kind* any) {
                return workspace.assets().exists("maps/" + name + std::string(any->fileEnding()));
            });
        };
        specs.insert(specs.begin(),
                     PropertySpec::text("name", Message::tr("Name"), freeName(Message::tr("New level"), isTaken)));
        if (!workspace.project().levels.empty()) {
            specs.push_back(wayInOption(workspace.project()));
        }
    }
    Properties options;
    const bool confirmed =
        runForm(&editor.window, kind.label(), specs, &workspace.assets(), [&](const Properties& values) -> Result<> {
            options = values;
            if (!workspace.hasProject()) {
                return {};
            }
            const std::string& name = values["name"].text();
            DIORAMA_CHECK(checkFileName(name));
            if (workspace.assets().exists("maps/" + name + ending)) {
                return fail(Message::tr("“%1” exists already").arg(name));
            }
            return liesWithin(maps, workspace.folder())
                       ? Result<>()
                       : fail(Message::tr("the path leads outside the project"), "maps");
        });
    if (!confirmed) {
        return;
    }
    Level level;
    FileSet stock;
    runWithProgress(&editor.window, kind.label(), [&](Progress&) {
        AssetStore assets(workspace.hasProject() ? withStockBehind(workspace.files()) : stockFiles());
        level = kind.createLevel(options, assets);
        stock = workspace.hasProject() ? stockForNewLevel(level, workspace.files()) : FileSet();
    });
    if (!stock.files.empty() &&
        !succeeded(&editor.window, Message::tr("The project was not changed."), workspace.write(std::move(stock)))) {
        return;
    }
    LevelSession& session = workspace.add(std::move(level), {}, workspace.assetsFor({}));
    if (workspace.hasProject() && editor.files.saveAs(session, maps / toPath(options["name"].text() + ending)) &&
        options["way_in"].flag()) {
        makeWayIn(editor, session);
    }
}

} // namespace diorama
