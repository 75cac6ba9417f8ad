export default `
# name | aliases | implies

## Databases | skill
Databases | database management; database systems; DBMS; Datenbanken; bases de données; bases de datos; 数据库; database technologies; database maintenance
Relational databases | RDBMS; SQL databases | Databases
NoSQL | No SQL databases; NoSQL databases; non-relational databases | Databases
Graph databases | knowledge graphs | Databases
Vector databases | vector search; vector stores | Databases
Database administration | ?DBA | Databases
Database design | schema design; database modeling; database modelling; database architecture; database normalization; designed the schemas; designed database schemas; designed schemas | Databases; Data modelling
Query optimisation | query optimization; query tuning; SQL tuning; database tuning; database optimization | Databases; Performance tuning
Stored procedures | | SQL
Database replication | log shipping; Always On availability groups | Databases
Sharding | database partitioning | Databases
Full-text search | ?information retrieval; search relevance

## Databases | tool
SQL | structured query language; SQL queries; window functions; common table expressions | Databases
PostgreSQL | Postgres; psql; Postgre SQL; PL/pgSQL | SQL; Relational databases
MySQL | My SQL | SQL; Relational databases
MariaDB | | SQL; Relational databases
SQLite | | SQL; Relational databases
Microsoft SQL Server | SQL Server; MSSQL; MS SQL; MS SQL Server; SSMS | SQL; Relational databases
T-SQL | Transact-SQL; TSQL | Microsoft SQL Server
Oracle Database | ?Oracle; Oracle DB; Oracle SQL; Oracle 10g; Oracle 11g; Oracle 12c; Oracle 19c | SQL; Relational databases
PL/SQL | PLSQL; PL-SQL | Oracle Database
Oracle RAC | Real Application Clusters | Oracle Database
Oracle Data Guard | Data Guard | Oracle Database; Database replication
RMAN | | Oracle Database; Backup and recovery
Oracle GoldenGate | GoldenGate | Database replication
Oracle APEX | | Oracle Database
Oracle Forms | | Oracle Database
IBM Db2 | Db2 | SQL; Relational databases
Sybase | | SQL; Relational databases
Teradata | | SQL; Data warehousing
Azure SQL | | Microsoft Azure; Microsoft SQL Server
CockroachDB | | SQL; Relational databases
MongoDB | Mongo; Mongo DB | NoSQL
Redis | ElastiCache | NoSQL; Caching
Memcached | | Caching
?Cassandra | Apache Cassandra; ScyllaDB | NoSQL
DynamoDB | Amazon DynamoDB; Dynamo DB | NoSQL; Amazon Web Services
Cosmos DB | CosmosDB | NoSQL; Microsoft Azure
Couchbase | | NoSQL
CouchDB | | NoSQL
HBase | | NoSQL
Neo4j | | Graph databases
Elasticsearch | Elastic Search; OpenSearch | Full-text search
Solr | Apache Solr; Lucene | Full-text search
InfluxDB | | Databases
Time series databases | timeseries databases | Databases
kdb+ | | Time series databases
TimescaleDB | | PostgreSQL
ClickHouse | | SQL
DuckDB | | SQL
Pinecone | | Vector databases
Weaviate | | Vector databases
Milvus | | Vector databases
FAISS | | Vector databases
pgvector | | Vector databases; PostgreSQL
Qdrant | | Vector databases
Flyway
Liquibase
FileMaker | FileMaker Pro | Databases
Aerospike | | NoSQL
FoxPro | Visual FoxPro | Databases
dBASE | | Databases

## Data engineering | skill
Data engineering
Data pipelines | data ingestion; built DAGs; wrote DAGs; ingestion jobs; ingestion pipelines; batch pipelines | Data engineering
ETL | ?ELT; extract transform load; ETL pipelines; ETL processes | Data pipelines
Data warehousing | data warehouse; DWH; data marts; EDW; 数据仓库; data warehouse design
Data lakes | lakehouse; data lakehouse
Data modelling | data modeling; data models; entity relationship diagrams
Dimensional modelling | dimensional modeling; star schema; snowflake schema; ?Kimball; fact and dimension tables; fact tables; slowly changing dimensions | Data modelling; Data warehousing
Data Vault | | Data modelling
Data architecture | data mesh
Data integration
Data migration | data conversion
Data governance | data stewardship; data lineage; data catalog; data catalogue; metadata management
Data quality | data validation; data integrity; data profiling
Data management
Master data management | ?MDM; master data | Data management
Big data | 大数据
Stream processing | streaming data; data streaming; real-time data processing | Data engineering
?Batch processing | batch jobs
Change data capture | Debezium | Data engineering
OLAP | OLAP cubes
Data processing | data handling; processing data
Data strategy

## Data engineering | tool
Apache Spark | ?Spark; Spark SQL; Spark Streaming | Big data
PySpark | | Apache Spark; Python
Hadoop | Apache Hadoop; HDFS; Cloudera; Hortonworks | Big data
MapReduce | Map Reduce | Big data
Apache Hive | ?Hive; HiveQL | Hadoop
Apache Pig | Pig Latin | Hadoop
Sqoop | | Hadoop
Oozie | | Hadoop
Apache Flink | Flink | Stream processing
Apache Beam | Google Dataflow; Cloud Dataflow | Data pipelines
Apache NiFi | NiFi | Data pipelines
Apache Iceberg | | Data lakes
Delta Lake | | Data lakes
Apache Parquet | ?Parquet
Avro | Apache Avro
Trino | ?Presto; PrestoDB | SQL
?Airflow | Apache Airflow; Airflow DAGs; Cloud Composer | Data pipelines
Dagster | | Data pipelines
?Prefect | | Data pipelines
?dbt | data build tool; dbt Core; dbt Cloud | SQL; ETL
Snowflake | Snowpark; Snowpipe | Data warehousing; SQL
Databricks | Azure Databricks | Apache Spark
BigQuery | Google BigQuery; Big Query | Data warehousing; SQL; Google Cloud Platform
Amazon Redshift | Redshift; AWS Redshift | Data warehousing; SQL; Amazon Web Services
Amazon Athena | AWS Athena | SQL; Amazon Web Services
Amazon EMR | AWS EMR; Elastic MapReduce | Big data; Amazon Web Services
Amazon Kinesis | Kinesis | Stream processing; Amazon Web Services
AWS Glue | | ETL; Amazon Web Services
Azure Data Factory | ?ADF; Data Factory | ETL; Microsoft Azure
Azure Synapse | Synapse Analytics | Data warehousing; Microsoft Azure
Azure Data Lake | | Data lakes; Microsoft Azure
Microsoft Fabric
Meltano | | ETL
Fivetran | | ETL
Airbyte | | ETL
?Informatica | Informatica PowerCenter; PowerCenter; Informatica Cloud; IICS; Informatica MDM; Informatica Data Quality; Informatica Power Center | ETL
Talend | | ETL
SSIS | SQL Server Integration Services | ETL; Microsoft SQL Server
DataStage | IBM DataStage | ETL
Pentaho | | ETL
Matillion | | ETL
Alteryx | | Data analysis
Collibra | | Data governance
Erwin Data Modeler | ?Erwin | Data modelling
Apache Storm | | Stream processing

## Analytics | skill
Data analysis | data analytics; ?analytics; analyzing data; analysing data; analyzed data; analysed data; analyze data; analyse data; Datenanalyse; analyse de données; análisis de datos; 数据分析; data analyses
Business intelligence | BI; BI tools
Business analytics | | Data analysis
Product analytics | funnel analysis; cohort analysis | Data analysis
Data visualisation | data visualization; data viz; data storytelling; visualized data; visualized results; visualised data; visualised results
Dashboards | dashboard development; dashboarding; dashboard design; tableau de bord; tableaux de bord | Data visualisation
Data interpretation | interpreting data; interpret data; interpreted data | Data analysis
Report development | ad hoc reporting; ad hoc reports; report automation; data reporting
Data cleaning | data cleansing; data wrangling; data preparation; data preprocessing; data munging; cleaned data; cleaned datasets; cleansed data; cleansed datasets; deduplicated data; deduplicated datasets; scrubbed data; scrubbed datasets; wrangled data; wrangled datasets; cleaning data
Data collection | data gathering; collected data
Data mining | | Data analysis
Exploratory data analysis | exploratory analysis | Data analysis
Quantitative analysis | quantitative methods; quantitative research | Data analysis
Trend analysis | | Data analysis
Statistics | statistical analysis; statistical methods; statistical techniques; Statistik; statistiques; estadística; 统计学
Statistical modelling | statistical modeling; statistical models; mixed-effects models; survival models; generalized linear models | Statistics
Regression analysis | linear regression; logistic regression; regression models | Statistics
Hypothesis testing | ANOVA; statistical testing; statistical inference | Statistics
Bayesian statistics | Bayesian inference; Bayesian methods | Statistics
Time series analysis | time series; ARIMA; time series forecasting | Statistics
Causal inference | | Statistics
A/B testing | AB testing; A/B tests; split testing; multivariate testing; split tests; online experiments; experimentation platform
Predictive modelling | predictive modeling; predictive analytics; predictive models; churn models; propensity models | Data analysis
Operations research | linear programming; mathematical optimization; mathematical optimisation | Mathematics
Monte Carlo simulation | Monte Carlo methods
Mathematics | ?math; applied mathematics; Mathematik; mathématiques; matemáticas; 数学
Linear algebra | | Mathematics
Probability theory | ?probability | Mathematics
Numerical methods | numerical analysis; scientific computing | Mathematics
Survey design | questionnaire design; survey research
Mathematical modelling | mathematical modeling; mathematical models; computational modelling; computational modeling | Mathematics
Computer simulation | numerical simulation; computational simulation; simulation modelling; simulation modeling; ?simulation
Game theory

## Analytics | tool
Tableau | Tableau Desktop; Tableau Server; Tableau Prep | Business intelligence; Data visualisation
Power BI | PowerBI; Microsoft Power BI | Business intelligence; Data visualisation
?DAX | | Business intelligence
Power Pivot | | Business intelligence
Power Query
Looker | LookML | Business intelligence; Data visualisation
Looker Studio | Google Data Studio; Data Studio | Data visualisation
Qlik | QlikView; Qlik Sense | Business intelligence; Data visualisation
MicroStrategy | | Business intelligence
Cognos | IBM Cognos | Business intelligence
SAP BusinessObjects | Business Objects; BusinessObjects | Business intelligence
Crystal Reports | | Report development
SSRS | SQL Server Reporting Services | Report development; Microsoft SQL Server
SSAS | SQL Server Analysis Services | OLAP; Microsoft SQL Server
OBIEE | Oracle BI | Business intelligence
Domo | | Business intelligence
Metabase | | Business intelligence
Apache Superset | | Business intelligence
Amazon QuickSight | QuickSight | Business intelligence
Spotfire | | Business intelligence
Mixpanel | | Product analytics
?Amplitude | Amplitude Analytics | Product analytics
SAS | SAS programming; Base SAS; SAS Enterprise Guide | Statistics; Statistical software
SPSS | IBM SPSS | Statistics; Statistical software
Stata | | Statistics; Statistical software
Statistical software | statistical packages; statistical tools; statistics software; statistical analysis software; statistical software packages
Mathematica
Qualtrics | | Survey design
SurveyMonkey | Survey Monkey
?pandas | Python pandas | Python; Data analysis
NumPy | | Python
SciPy | | Python
?Polars
Dask | | Python
Matplotlib | | Python; Data visualisation
Seaborn | | Python; Data visualisation
Plotly | | Data visualisation
Streamlit | | Python
Jupyter | Jupyter Notebook; JupyterLab; Google Colab
statsmodels | | Python; Statistics
tidyverse | dplyr | R
ggplot2 | ggplot | R; Data visualisation
R Shiny | RShiny; ?Shiny | R
?Maple
Gnuplot | | Data visualisation
OriginLab | OriginPro
EViews | | Econometrics
JMP | | Statistics; Statistical software
?Anaconda | conda | Python

## Machine learning | skill
Data science | | Data analysis
Artificial intelligence | AI; künstliche Intelligenz; intelligence artificielle; inteligencia artificial; 人工智能
Machine learning | ML; maschinelles Lernen; apprentissage automatique; aprendizaje automático; 机器学习 | Artificial intelligence
Deep learning | 深度学习 | Machine learning; Neural networks
Neural networks | | Machine learning
Convolutional neural networks | ?CNN | Deep learning
Recurrent neural networks | RNN; LSTM | Deep learning
Transformer models | ?BERT; transformer architectures | Deep learning
Generative adversarial networks | ?GAN | Deep learning
Diffusion models | Stable Diffusion | Generative AI
?Supervised learning | classification models | Machine learning
Unsupervised learning | k-means; cluster analysis; clustering algorithms | Machine learning
Reinforcement learning | | Machine learning
RLHF | | Reinforcement learning
Transfer learning | | Machine learning
Decision trees | random forest | Machine learning
Gradient boosting | | Machine learning
Support vector machines | SVM | Machine learning
Dimensionality reduction | principal component analysis | Machine learning
Feature engineering | ?feature selection; feature stores | Machine learning
?Model training | hyperparameter tuning; distributed model training; distributed deep learning; trained classifiers; trained neural networks; trained machine learning models; trained ML models | Machine learning
?Model evaluation | cross-validation; LLM evaluation | Machine learning
Model deployment | model serving; model inference; deployed ML models; deployed machine learning models; shipped ML models; shipped machine learning models; productionized ML models; productionized machine learning models; productionised ML models; productionised machine learning models; deploying machine learning models; models in production; models into production; models to production | Machine learning
MLOps | ML Ops; ML pipelines; machine learning pipelines | Machine learning
Natural language processing | NLP; text mining; text analytics; text classification; 自然语言处理; NLU; natural language understanding | Machine learning
Sentiment analysis | | Natural language processing
Named entity recognition | ?NER; information extraction | Natural language processing
Speech recognition | speech-to-text
Computer vision | image recognition; image classification; 计算机视觉 | Artificial intelligence
Object detection | ?YOLO; image segmentation | Computer vision
Image processing
Optical character recognition | ?OCR
Recommender systems | recommendation systems; recommendation engines; collaborative filtering | Machine learning
Anomaly detection
Generative AI | GenAI; Gen AI | Artificial intelligence
Large language models | ?LLM; GPT-4; foundation models | Generative AI
Prompt engineering | | Generative AI
Retrieval-augmented generation | ?RAG | Large language models
Model fine-tuning | LLM fine-tuning; QLoRA; PEFT | Machine learning
AI agents | agentic AI; multi-agent systems; Model Context Protocol | Artificial intelligence
?Embeddings | word2vec; semantic search | Machine learning
Chatbots | conversational AI; Dialogflow
Responsible AI | explainable AI; AI ethics; AI safety | Artificial intelligence
Data annotation | data labeling; data labelling

## Machine learning | tool
TensorFlow | Tensor Flow | Deep learning
PyTorch | PyTorch Lightning | Deep learning; Python
Keras | | Deep learning; Python
?JAX | | Deep learning; Python
scikit-learn | sklearn; scikit | Machine learning; Python
XGBoost | | Gradient boosting
LightGBM | | Gradient boosting
CatBoost | | Gradient boosting
Hugging Face | HuggingFace | Machine learning
spaCy | | Natural language processing; Python
NLTK | | Natural language processing; Python
OpenCV | | Computer vision
LangChain | LangGraph | Large language models
LlamaIndex | | Large language models
OpenAI API | Azure OpenAI | Large language models
ChatGPT | | Generative AI
MLflow | | MLOps
Kubeflow | | MLOps
Weights & Biases | wandb | MLOps
Amazon SageMaker | SageMaker | Machine learning; Amazon Web Services
Amazon Bedrock | AWS Bedrock | Generative AI; Amazon Web Services
Vertex AI | | Machine learning; Google Cloud Platform
Azure Machine Learning | Azure ML | Machine learning; Microsoft Azure
ONNX | | Machine learning
TensorRT | | Deep learning
Spark MLlib | MLlib | Apache Spark; Machine learning
Dataiku | | Data science
?Caffe | | Deep learning
Theano | | Deep learning
MXNet | | Deep learning
Weka | | Machine learning

## Data | certificate
Google Data Analytics Certificate | Google Data Analytics | Data analysis
Google Professional Data Engineer | | Google Cloud Platform; Data engineering
Azure Data Engineer Associate | DP-203 | Microsoft Azure; Data engineering
Power BI Data Analyst Associate | PL-300 | Power BI
SnowPro | SnowPro Core | Snowflake
Oracle Certified Professional | | Oracle Certified Associate
Oracle Certified Associate
`;
