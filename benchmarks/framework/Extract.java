import java.io.File;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.dbpedia.extraction.destinations.Quad;
import org.dbpedia.extraction.destinations.formatters.TerseFormatter;
import org.dbpedia.extraction.mappings.*;
import org.dbpedia.extraction.ontology.Ontology;
import org.dbpedia.extraction.ontology.io.OntologyReader;
import org.dbpedia.extraction.sources.*;
import org.dbpedia.extraction.util.Language;
import org.dbpedia.extraction.wikiparser.*;
import scala.collection.JavaConversions;
import scala.runtime.AbstractFunction1;

/** Runs the framework's mapping and coordinate extractors on every core: ONTOLOGY MAPPINGS OUTPUT DUMP... */
public class Extract {
    /** The framework finds these methods by reflection. */
    public static class Context {
        Ontology ontology;
        Mappings mappings;
        Source mappingPages;
        Redirects redirects = new Redirects(scala.collection.immutable.Map$.MODULE$.empty());

        public Ontology ontology() { return ontology; }
        public Mappings mappings() { return mappings; }
        public scala.collection.Traversable<WikiPage> mappingPageSource() { return mappingPages; }
        public Redirects redirects() { return redirects; }
        public Language language() { return Language.English(); }
    }

    static Source pages(String file, Language language) {
        return XMLSource$.MODULE$.fromFile(new File(file), language, XMLSource$.MODULE$.fromFile$default$3());
    }

    public static void main(String[] arguments) throws Exception {
        Context context = new Context();
        context.ontology = new OntologyReader().read(pages(arguments[0], Language.Mappings()));
        context.mappingPages = pages(arguments[1], Language.Mappings());
        context.mappings = MappingsLoader.load(context);
        List<PageNodeExtractor> extractors = List.of(new MappingExtractor(context), new GeoExtractor(context));
        WikiParser parser = WikiParser$.MODULE$.getInstance("simple");
        TerseFormatter formatter = new TerseFormatter(false, true, null);
        int cores = Runtime.getRuntime().availableProcessors();
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
            cores, cores, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(64), new ThreadPoolExecutor.CallerRunsPolicy());
        try (PrintWriter output = new PrintWriter(arguments[2], "UTF-8")) {
            for (String dump : List.of(arguments).subList(3, arguments.length)) {
                pages(dump, Language.English()).foreach(new AbstractFunction1<WikiPage, Object>() {
                    public Object apply(WikiPage page) {
                        pool.execute(() -> extract(page, parser, extractors).forEach(
                            quad -> output.print(formatter.render(quad))));
                        return null;
                    }
                });
            }
            pool.shutdown();
            pool.awaitTermination(1, TimeUnit.DAYS);
        }
    }

    static List<Quad> extract(WikiPage page, WikiParser parser, List<PageNodeExtractor> extractors) {
        List<Quad> quads = new ArrayList<>();
        try {
            PageNode node = parser.apply(page).get();
            String subject = Language.English().resourceUri().append(page.title().decodedWithNamespace());
            for (PageNodeExtractor extractor : extractors) {
                quads.addAll(JavaConversions.seqAsJavaList(extractor.extract(node, subject, new PageContext())));
            }
        } catch (Exception error) {
            // The framework's own runner skips such a page too.
            System.err.println(page.title().decoded() + ": " + error);
        }
        return quads;
    }
}
